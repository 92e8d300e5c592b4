package film

// The tests of package film_test read the frames by these names.

type Paint = paint

const (
	CupPaint, PebblePaint, ExtraPaint, HandPaint = cupPaint, pebblePaint, extraPaint, handPaint
	HolePaint, StrayPaint                        = holePaint, strayPaint
	HoverDelay, FallDelay, LandDelay             = hoverDelay, fallDelay, landDelay
	LineHeight                                   = lineHeight
	ExtraLane                                    = extraLane
	RampSteps                                    = rampSteps
	RestDelay, SlideDelay                        = restDelay, slideDelay
	CaptionLine, FloorLine, LineWidth            = captionLine, floorLine, lineWidth
)

var Palette, RowOf = gifPalette, rowOf
