package synth

import (
	"math"
	"strings"
	"testing"
)

func recipe(t *testing.T, layers string) *Recipe {
	t.Helper()
	recipes, err := ParseRecipes("test.txt", "test:\n"+layers)
	if err != nil {
		t.Fatal(err)
	}
	return recipes["test"]
}

// render plays a note to its end and returns the left channel.
func render(r *Recipe, n Note) (samples []float64) {
	choir := NewChoir()
	choir.Play(r, n)
	for choir.Voices() > 0 {
		samples = appendBlock(samples, choir)
	}
	return samples
}

func appendBlock(samples []float64, c *Choir) []float64 {
	var bus Bus
	c.Render(&bus)
	for _, f := range bus.Dry {
		samples = append(samples, float64(f.L))
	}
	return samples
}

// largestJump returns the largest difference between neighbouring samples, counting
// the silence before and after them.
func largestJump(samples []float64) (change float64) {
	last := 0.0
	for _, x := range append(samples, 0) {
		change, last = max(change, math.Abs(x-last)), x
	}
	return change
}

func TestANoteHasItsPitchAndLength(t *testing.T) {
	r := recipe(t, "sine 2 hold=note decay=100")
	samples := render(r, Note{Pitch: 220, Length: Seconds(0.9), Gain: 1})
	cycles := 0
	for i := 1; i < len(samples); i++ {
		if samples[i-1] <= 0 && samples[i] > 0 {
			cycles++
		}
	}
	if len(samples) != SampleRate || cycles < 439 || cycles > 441 {
		t.Errorf("%d cycles in %d frames, want 440 in %d", cycles, len(samples), SampleRate)
	}
}

func TestTheShortestEnvelopeDoesNotClick(t *testing.T) {
	// A 100 Hz sine moves by 0.013 a sample. Cut off at its crest, it would jump by 1.
	samples := render(recipe(t, "sine 100 gain=1 attack=1 hold=6 decay=5"), Note{Pitch: 1, Gain: 1})
	if change := largestJump(samples); change == 0 || change > 0.03 {
		t.Errorf("the largest jump is %.3f", change)
	}
}

func TestAFullChoirFadesOutTheVoiceNearestItsEnd(t *testing.T) {
	choir, note := NewChoir(), Note{Pitch: 1, Gain: 1}
	choir.Play(recipe(t, "sine 125 gain=1 attack=1 hold=100"), note)
	mute := recipe(t, "sine 100 gain=0 hold=1000")
	for range MaxVoices - 1 {
		choir.Play(mute, note)
	}
	var samples []float64
	for range 3 { // To the sine's crest.
		samples = appendBlock(samples, choir)
	}
	choir.Play(mute, note)
	samples = appendBlock(samples, choir)
	if change := largestJump(samples); change > 0.05 {
		t.Errorf("the voice was cut with a jump of %.3f", change)
	}
	if choir.Voices() != MaxVoices || largestJump(appendBlock(nil, choir)) != 0 {
		t.Errorf("%d voices are left, want %d mute ones", choir.Voices(), MaxVoices)
	}
}

func TestAToneThatWouldAliasIsLeftOut(t *testing.T) {
	if largestJump(render(recipe(t, "saw 4000"), Note{Pitch: 1, Gain: 1})) != 0 {
		t.Error("a saw with harmonics up to 32 kHz was played")
	}
}

func TestNoteNames(t *testing.T) {
	for name, want := range map[string]float64{
		"A4": 440, "C4": 261.63, "F#5": 739.99, "Bb1": 58.27,
		"": 0, "A": 0, "H4": 0, "A9": 0, "A##4": 0, "440": 0,
	} {
		if hz, ok := noteHz(name); ok != (want != 0) || math.Abs(hz-want) > 0.01 {
			t.Errorf("NoteHz(%q) = %.2f, %t, want %.2f", name, hz, ok, want)
		}
	}
}

func TestAMistakeInARecipeIsNamedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"sine 440":               "a.txt:1: a layer comes before",
		"a:\n\n# b:\na:":         "a.txt:4: there is already",
		"a: vary=2":              "from 0 to 0.5",
		"a:\norgan 440":          `a.txt:2: unknown wave "organ"`,
		"a:\nsine":               "no pitch",
		"a:\nsine 440>0":         `"0" is no pitch`,
		"a:\nsine 440 loud=1":    `unknown setting "loud"`,
		"a:\nsine 440 decay=0":   "give decay a number",
		"a:\nsine 440 decay=NaN": "give decay a number",
	} {
		if _, err := ParseRecipes("a.txt", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}
