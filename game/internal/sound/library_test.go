package sound

import (
	"maps"
	"slices"
	"sync"
	"testing"

	"example.com/oncemore/assets"
	"example.com/oncemore/game/internal/sound/synth"
)

const second = synth.Second

var tuneNames = []string{"title", "garden", "works", "belfry", "hollow", "attic", "ending"}

var effectNames = sync.OnceValue(func() []string {
	recipes, err := loadRecipes(assets.Sounds, effectsFile)
	if err != nil {
		panic(err)
	}
	return slices.Sorted(maps.Keys(recipes))
})

func TestEachNamedEffectHasARecipe(t *testing.T) {
	for _, e := range []Effect{
		Rewind, Move, Confirm, Back, Export, Refuse, Count, Go, Keep, TakeBack, Hurry,
		Bronze, Silver, Gold, GreatBell, Wind, Tick, Tock, RunDown, Mend,
	} {
		if !slices.Contains(effectNames(), string(e)) {
			t.Errorf("%s has no recipe %q", effectsFile, e)
		}
	}
}

func TestEveryEffectIsAudibleUnclippedAndEndsInSilence(t *testing.T) {
	for _, name := range effectNames() {
		t.Run(name, func(t *testing.T) {
			l := newListener(t)
			l.listen(second / 10)
			l.Play(Effect(name))
			r := l.untilSilent()
			r.save(t, name)
			// The upper bound leaves room for the music below full scale.
			if peak := r.peak(); peak < 0.05 || peak > 0.6 {
				t.Errorf("the peak is %.2f, want 0.05 to 0.6", peak)
			}
			if r.between(0, synth.Seconds(0.005)).peak() == 0 {
				t.Error("the first 5 ms are silent")
			}
			if first := r[:2].peak(); first > 0.005 {
				t.Errorf("it starts with a click of %.4f", first)
			}
			for len(r) > 2 && r[len(r)-1] == 0 {
				r = r[:len(r)-1]
			}
			if last := r[max(len(r)-16, 0):].peak(); last > 0.0001 {
				t.Errorf("it ends with a click of %.4f", last)
			}
		})
	}
}

func TestEachMedalsFanfareIsLongerLouderAndHigherThanTheLast(t *testing.T) {
	var last struct{ length, peak, pitch float64 }
	for _, e := range []Effect{Bronze, Silver, Gold} {
		l := newListener(t)
		l.Play(e)
		r := l.untilSilent()
		length, peak, pitch := float64(len(r)), r.peak(), r.edges().rms()/r.rms()
		if length <= last.length || peak <= last.peak || pitch <= last.pitch {
			t.Errorf("%s has the length %.0f, the peak %.2f and the brightness %.3f, after %+v", e, length, peak, pitch, last)
		}
		last.length, last.peak, last.pitch = length, peak, pitch
	}
}

func TestTheGreatBellHasABellsPartialsAndItsHumOutlastsThem(t *testing.T) {
	const hum, prime, tierce, majorThird, nominal, superquint, octaveNominal = 55, 110, 130.8, 138.6, 220, 329, 456
	l := newListener(t)
	l.Play(GreatBell)
	r := l.untilSilent()
	strike, tail := r.between(0, second/2), r.between(4*second, 5*second)
	for _, hz := range []float64{hum, prime, tierce, nominal, superquint, octaveNominal} {
		if level, absent := strike.level(hz), strike.level(majorThird); level < 0.02 || level < 3*absent {
			t.Errorf("the strike has %.3f at %v Hz, and %.3f between its partials", level, hz, absent)
		}
	}
	if low, high := tail.level(hum), tail.level(nominal); low < 0.002 || low < 3*high {
		t.Errorf("after 4 s the hum is %.4f and the nominal %.4f", low, high)
	}
}

func TestTheGreatBellsTollsDoNotReachTheLimiter(t *testing.T) {
	l := newListener(t)
	l.Music("belfry")
	for toll := range 5 {
		l.Play(GreatBell)
		if peak := l.listen(second * 4 / 5).peak(); peak > limiterKnee {
			t.Errorf("toll %d peaks at %.2f", toll+1, peak)
		}
	}
}

func TestEveryTuneIsAudibleUnclippedAndLoopsWithoutAClick(t *testing.T) {
	for _, name := range tuneNames {
		t.Run(name, func(t *testing.T) {
			l := newListener(t)
			length := l.stream.library.tunes[name].Length()
			if length < 25*second || length > 50*second {
				t.Errorf("the loop is %d s, want 25 to 50", length/second)
			}
			l.Music(name)
			r := l.listen(length + 2*second)
			r.save(t, name)
			if peak := r.peak(); peak > 0.35 {
				t.Errorf("the peak is %.2f, want at most 0.35", peak)
			}
			for at := synth.Blocks(0); at <= length+second; at += second {
				if rms := r.between(at, at+second).rms(); rms < 0.01 || rms > 0.08 {
					t.Errorf("second %d has a level of %.3f, want 0.01 to 0.08", at/second, rms)
				}
			}
			// The frames on either side of the seam, before new notes have risen.
			seam := r.between(length-1, length+1)[2*synth.BlockFrames-2:][:4]
			if change, usual := seam.edges().peak(), r.between(length-20, length).edges().peak(); change > 2*usual {
				t.Errorf("the seam jumps by %.4f, and the samples before it by at most %.4f", change, usual)
			}
		})
	}
}

func TestNoTuneRunsOutOfVoices(t *testing.T) {
	tunes := newListener(t).stream.library.tunes
	for name, tune := range tunes {
		if !slices.Contains(tuneNames, name) {
			t.Errorf("the tests do not know the tune %q: add it to tuneNames", name)
		}
		player, most := synth.NewTunePlayer(), 0
		player.Start(tune)
		var bus synth.Bus
		for range tune.Length() + second {
			player.Render(&bus)
			most = max(most, player.Voices())
		}
		t.Logf("%s: %.1f s, %d voices", name, float64(tune.Length())/float64(second), most)
		if most >= synth.MaxVoices {
			t.Errorf("%s uses all %d voices, so notes are cut short", name, most)
		}
	}
}
