package synth

import (
	"fmt"
	"strings"
	"testing"
)

// header starts a tune of two one-second bars. The next line is line 6.
const header = `time tempo=120 beats=2
chord Am A2 E3
chord D  D3 F#3 # A comment, unlike the sharp.
harmony Am | Am D
part beep
`

func parse(t *testing.T, text string) (*Tune, error) {
	t.Helper()
	instruments, err := ParseRecipes("instruments.txt", "beep:\nsine 1 hold=note decay=500")
	if err != nil {
		t.Fatal(err)
	}
	return ParseTune("a.txt", text, instruments)
}

func TestNotation(t *testing.T) {
	// Each note is start+length in seconds, then its pitch.
	for notes, want := range map[string]string{
		"A4 | .":          "0+1 440",
		"A4 - . A3 | - .": "0+0.5 440, 0.75+0.75 220",
		"A4 |\n A3":       "0+1 440, 1+1 220",
		". 1 *2":          "0.5+0.5 110, 1.5+0.5 147",
		". | 1+2 2":       "1+0.5 110, 1+0.5 165, 1.5+0.5 185",
		"X . | .":         "0+0.5 1",
	} {
		tune, err := parse(t, header+notes)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, c := range tune.cues {
			const second = float64(Second)
			got = append(got, fmt.Sprintf("%g+%g %.0f", float64(c.at)/second, float64(c.note.Length)/second, c.note.Pitch))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%q plays %q, want %q", notes, got, want)
		}
	}
}

func TestAMistakeInAScoreIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		header + "A4":              "a.txt: part beep has 1 bars and the harmony has 2",
		header + "A4 *3":           "a.txt:6: part beep outlasts",
		header + "1 1 1 1 1 | .":   "a.txt:6: the 5 words",
		header + "1 | | 1":         "a bar is empty",
		header + "1 *0":            "repeat a bar from",
		header + "3 *2":            `cannot play "3"`,
		header + "part kazoo":      "unknown instrument",
		header + "harmony G":       `unknown chord "G"`,
		header + "chord G G2 H2":   `"H2" is no note`,
		header + "time tempo=100":  "too late",
		"time tempo=0":             "from 60 to 240",
		"harmony -":                "unknown chord",
		"tempo 100":                `a.txt:1: unknown line "tempo"`,
		"# Nothing but a comment.": "nothing to play",
	} {
		if _, err := parse(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestTheLastNoteRingsIntoTheNextLoopWhichRepeatsExactly(t *testing.T) {
	tune, err := parse(t, header+". A3 | . A4")
	if err != nil {
		t.Fatal(err)
	}
	player := NewTunePlayer()
	player.Start(tune)
	var loops [3][]Bus
	for i := range loops {
		loops[i] = make([]Bus, tune.Length())
		for j := range loops[i] {
			player.Render(&loops[i][j])
		}
	}
	if loops[0][0] != (Bus{}) || loops[1][0] == (Bus{}) {
		t.Error("want silence at the first start, and the last note's tail at the second")
	}
	for j := range loops[1] {
		if loops[1][j] != loops[2][j] || j >= int(Second/2) && loops[0][j] != loops[1][j] {
			t.Fatalf("the loops differ at block %d", j)
		}
	}
}
