package ui

import (
	"strings"
	"testing"
)

func TestTheTextFontHasAllOfASCIIAndOtherScriptsStillShow(t *testing.T) {
	Text.glyph('a')
	for r := ' '; r <= '~'; r++ {
		if Text.glyphs[r] == nil {
			t.Errorf("there is no %q", r)
		}
	}
	for _, r := range "é日я" {
		if !strings.Contains(string(Text.glyph(r).Pix), "\xff") {
			t.Errorf("%q is blank", r)
		}
	}
}

func TestWrappedTextFitsAndLosesNothing(t *testing.T) {
	for _, text := range []string{"a few short words to wrap here", "/a/long/path/with-dashes/in-it.json", strings.Repeat("語W", 30)} {
		for width := 1; width < 120; width++ {
			lines := Text.Wrap(text, width, 99)
			for _, line := range lines {
				if Text.Width(line) > width && len([]rune(line)) > 1 {
					t.Fatalf("%q is wider than %d", line, width)
				}
			}
			if got := strings.Join(lines, ""); strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(text, " ", "") {
				t.Fatalf("at a width of %d, %q became %q", width, text, lines)
			}
		}
		if lines := Text.Wrap(text, 40, 2); len(lines) != 2 || !strings.HasSuffix(lines[1], "…") || Text.Width(lines[1]) > 40 {
			t.Errorf("in two lines, %q became %q", text, lines)
		}
	}
}
