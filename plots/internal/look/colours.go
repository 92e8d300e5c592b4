package look

import "image/color"

// The colours of all pictures. They are opaque, because PDF darkens translucent ones. Blue, orange and
// green are Okabe and Ito's, which stay apart for colour-blind readers.
var (
	White    = rgb(0xffffff)
	Black    = rgb(0x000000)
	Ink      = rgb(0x222222)
	Grey     = rgb(0x666666)
	CupGrey  = rgb(0x8a8a8a)
	Silver   = rgb(0xb4b4b4)
	GridGrey = rgb(0xe8e8e8)
	Blue     = rgb(0x0072b2)
	PaleBlue = rgb(0x9ccbe8)
	Orange   = rgb(0xd55e00)
	Amber    = rgb(0xe08a00)
	Sand     = rgb(0xf7ecd6) // the staircase
	DarkSand = rgb(0xd8c49a) // its outline
	Pink     = rgb(0xc2408f)
	Green    = rgb(0x009e73)
	Purple   = rgb(0x4b2e83)

	HoleGround  = rgb(0xfff3ec) // behind the mark of a hole
	ExtraGround = rgb(0xcfe6f5)
	StrayGround = rgb(0xd9d0ea)
	Fewest      = rgb(0xdcecf7) // the palest shade of a cup
	Middling    = rgb(0x4a9bd1)
	Most        = rgb(0x0b2a5b)
)

// PeriodColours give neighbouring periods, and a period and its divisors, colours far apart.
var PeriodColours = [...]color.RGBA{
	Orange, rgb(0x332288), rgb(0xddcc77), Blue, rgb(0xcc6677), rgb(0x44aa99), rgb(0x882255), rgb(0x88ccee),
	rgb(0x117733), rgb(0xe69f00), rgb(0xaa4499), rgb(0x999933), rgb(0x6699cc), rgb(0xbbbbbb), rgb(0x661100), rgb(0xeeaacc),
}

// MagnitudeColours serve where there is no law, and the periods are too many to have one each.
var MagnitudeColours = [...]color.RGBA{rgb(0xddcc77), rgb(0x44aa99), Blue, rgb(0x332288), rgb(0xaa4499), Orange, rgb(0x661100)}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}
