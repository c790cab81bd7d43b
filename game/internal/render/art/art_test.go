package art

import (
	"image"
	"image/color"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/internal/shell/canvas"
)

const twoColours = "r red ff0000\ns stone 000001 000002 000003 000004 000004\n"

func load(palette, sheet string, area level.Area) (*Set, error) {
	return Load(fstest.MapFS{paletteFile: {Data: []byte(palette)}, "art/sheet.txt": {Data: []byte(sheet)}}, area)
}

func TestASheetGivesFramesInTheAreasColours(t *testing.T) {
	set, err := load(twoColours, "# A comment.\r\nsprite a 1,0\r\nr. .s.\r\n\r\nsprite b 0,0 outline\nr", level.Works)
	if err != nil {
		t.Fatal(err)
	}
	a, b := set.Frames("a"), set.Sprite("b")
	if len(a) != 2 || a[0].Rect != image.Rect(-1, 0, 1, 1) || a[1].NRGBAAt(0, 0) != (color.NRGBA{0, 0, 2, 0xff}) {
		t.Errorf("a is %v and %v", a[0], a[1:])
	}
	if b.NRGBAAt(-1, 0) != canvas.Ink || b.NRGBAAt(-1, -1).A != 0 {
		t.Errorf("b's outline is wrong: %v", b)
	}
}

func TestErrorsNameTheFileAndTheLine(t *testing.T) {
	for _, c := range []struct{ palette, sheet, want string }{
		{"\nr red ff00", "", `art/palette.txt:2: "ff00" is not a colour`},
		{"r red ff0000 00ff00", "", "art/palette.txt:1: expected a key"},
		{"rr red ff0000", "", `art/palette.txt:1: the key "rr" must be one`},
		{twoColours + "r rose ff8888", "", `art/palette.txt:3: the key "r" is taken`},
		{twoColours, "# A comment.\nrr", "art/sheet.txt:2: pixels before any heading"},
		{twoColours, "sprite a", "art/sheet.txt:1: a heading is"},
		{twoColours, "sprite a 0,0 outlined", "art/sheet.txt:1: a heading is"},
		{twoColours, "sprite a 4", `art/sheet.txt:1: "4" is not an anchor`},
		{twoColours, "sprite a 0,0\nrr\nrz", `art/sheet.txt:3: frame 1: 'z' is not a key`},
		{twoColours, "sprite a 0,0\nr█", `art/sheet.txt:2: frame 1: '█' is not a key`},
		{twoColours, "sprite a 0,0\nr rr\nr r", "art/sheet.txt:3: frame 2 is 1 wide, but 2"},
		{twoColours, "sprite a 0,0\nr r\nr", "art/sheet.txt:3: 1 frames, but the first row"},
		{twoColours, "sprite a 0,0\nr\nsprite a 0,0\nr", "art/sheet.txt:3: there is already a sprite"},
		{twoColours, "\nsprite a 0,0", `art/sheet.txt:2: the sprite "a" has no rows`},
	} {
		if _, err := load(c.palette, c.sheet, level.Garden); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestThePaletteAgreesWithTheMenus(t *testing.T) {
	for _, area := range level.Areas() {
		set := SetOf(area)
		for got, want := range map[color.NRGBA]color.NRGBA{
			set.Colour("ink"): canvas.Ink, set.Colour("night"): canvas.Night, set.Colour("dusk"): canvas.Dusk,
			set.Colour("haze"): canvas.Haze, set.Colour("mist"): canvas.Mist, set.Colour("paper"): canvas.Paper,
			set.Colour("sky"): canvas.Sky, set.Ramp("brass")[2]: canvas.Brass,
			set.Ramp("coral")[2]: canvas.Coral, set.Ramp("mint")[1]: canvas.Mint,
		} {
			if got != want {
				t.Errorf("%s has %v where package canvas has %v", area, got, want)
			}
		}
	}
}
