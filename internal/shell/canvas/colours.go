package canvas

import "image/color"

// The colours of the shell: its bars, panels and text. Once More draws its own pictures with them too.
var (
	Ink   = color.NRGBA{0x16, 0x11, 0x24, 0xff} // outlines, and the darkest of all
	Night = color.NRGBA{0x26, 0x1d, 0x3b, 0xff}
	Dusk  = color.NRGBA{0x41, 0x33, 0x5c, 0xff}
	Haze  = color.NRGBA{0x7b, 0x6b, 0x9b, 0xff}
	Mist  = color.NRGBA{0xbb, 0xaf, 0xce, 0xff}
	Paper = color.NRGBA{0xfd, 0xf5, 0xe1, 0xff}
	Brass = color.NRGBA{0xf7, 0xbb, 0x45, 0xff} // what is selected or won
	Coral = color.NRGBA{0xff, 0x56, 0x60, 0xff} // danger
	Mint  = color.NRGBA{0x6f, 0xe9, 0xb5, 0xff} // help
	Sky   = color.NRGBA{0x7f, 0xc8, 0xff, 0xff} // notes
)

// Fade returns c with the given opacity.
func Fade(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}
