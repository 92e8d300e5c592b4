package film

// The tests go through package plots, and read the frames by these.

type Paint = paint

const (
	CupPaint, PebblePaint, ExtraPaint, HandPaint = cupPaint, pebblePaint, extraPaint, handPaint
	RampSteps                                    = rampSteps
	RestDelay, SlideDelay                        = restDelay, slideDelay
	CaptionLine, FloorLine, LineWidth            = captionLine, floorLine, lineWidth
)

var Palette, RowOf = gifPalette, rowOf
