package sound

import (
	"math"
	"slices"
	"sync"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"example.com/oncemore/assets"
	"example.com/oncemore/game/internal/sound/synth"
)

func playEverything(m *Mixer) {
	for _, name := range effectNames() {
		m.Play(Effect(name))
	}
}

// playing returns a listener that is a second into a tune.
func playing(t testing.TB, tune string) listener {
	l := newListener(t)
	l.Music(tune)
	l.listen(second)
	return l
}

func TestVolumeZeroIsSilenceAndEachVolumeIsItsOwn(t *testing.T) {
	for _, c := range []struct {
		music, effects int
		tune           string
		play, audible  bool
	}{
		{0, 0, "works", true, false},
		{-5, -5, "works", true, false},
		{0, 100, "works", false, false},
		{100, 0, "", true, false},
		{10, 0, "works", false, true},
		{0, 10, "", true, true},
	} {
		l := newListener(t)
		l.SetVolumes(c.music, c.effects)
		l.Music(c.tune)
		if c.play {
			playEverything(l.Mixer)
		}
		peak := l.listen(second).peak()
		if (peak != 0) != c.audible {
			t.Errorf("%+v: the peak is %g", c, peak)
		}
	}
}

func TestAPileOfEffectsKeepsToTheVoiceCapAndDoesNotClip(t *testing.T) {
	l, loudest := playing(t, "works"), 0.0
	for range 60 {
		playEverything(l.Mixer)
		loudest = max(loudest, l.listen(second/60).peak())
		if n := l.stream.effects.Voices(); n > synth.MaxVoices {
			t.Fatalf("%d voices play, want at most %d", n, synth.MaxVoices)
		}
	}
	if loudest <= limiterKnee || loudest >= 1 || math.IsNaN(loudest) {
		t.Errorf("the peak is %g, want one in the limiter's range", loudest)
	}
}

func TestAStalledDeviceCostsNoMemoryAndMissesWhatItSleptThrough(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newListener(t)
		names := append(slices.Clone(effectNames()), "no effect at all")
		allocations := testing.AllocsPerRun(1, func() {
			for i := range 10_000 {
				l.Play(Effect(names[i%len(names)]))
				l.Music(tuneNames[i%len(tuneNames)])
			}
		})
		if allocations != 0 {
			t.Errorf("%g allocations, want none", allocations)
		}
		l.Music("")
		time.Sleep(staleAfter)
		peak := l.listen(second).peak()
		if peak != 0 {
			t.Errorf("old effects played, with a peak of %g", peak)
		}
	})
}

func TestNamingTheSameTuneAgainChangesNothing(t *testing.T) {
	once, twice := playing(t, "garden"), playing(t, "garden")
	twice.Music("garden")
	if !slices.Equal(once.listen(second), twice.listen(second)) {
		t.Error("the music changed")
	}
}

func TestAChangeFadesOutThenStartsTheNextTuneFromItsTop(t *testing.T) {
	steady, changed := playing(t, "garden").listen(fadeOut), playing(t, "garden")
	changed.Music("works")
	fading := changed.listen(fadeOut)
	share := func(from, to synth.Blocks) float64 {
		return fading.between(from, to).rms() / steady.between(from, to).rms()
	}
	if first, last := share(0, 10), share(fadeOut-10, fadeOut); first < 0.95 || last > 0.05 {
		t.Errorf("the fade goes from %.2f to %.2f, want 1 to 0", first, last)
	}
	fresh := newListener(t)
	fresh.Music("works")
	got, want := changed.listen(second).rms(), fresh.listen(second).rms()
	if math.Abs(got/want-1) > 0.01 {
		t.Errorf("the next second has a level of %.4f, and the top of the tune %.4f", got, want)
	}
}

func TestNoTuneAndAnUnknownTuneAreSilence(t *testing.T) {
	for _, name := range []string{"", "cellar"} {
		l := playing(t, "title")
		l.Music(name)
		l.listen(second)
		peak := l.listen(second).peak()
		if peak != 0 {
			t.Errorf("%q has a peak of %g", name, peak)
		}
	}
}

func TestMufflingDullsAndQuietensTheMusicUntilItIsLifted(t *testing.T) {
	plain, muffled := playing(t, "works"), playing(t, "works")
	next := func() (p, m recording) {
		return plain.listen(second).between(second/2, second), muffled.listen(second).between(second/2, second)
	}
	muffled.Muffle(true)
	p, m := next()
	level, treble := m.rms()/p.rms(), m.edges().rms()/p.edges().rms()
	if level < 0.2 || level > 0.7 || treble > 0.7*level {
		t.Errorf("%.2f of the level and %.2f of the treble are left", level, treble)
	}
	muffled.Muffle(false)
	p, m = next()
	if !slices.Equal(p, m) {
		t.Error("the music did not come back as it was")
	}
}

func TestNoTwoJumpsAreTheSame(t *testing.T) {
	l := newListener(t)
	jump := func() recording {
		l.listen(second)
		l.Play("jump")
		return l.listen(second).between(second/20, second/10) // Past the noise, where only the tone is left.
	}
	first, next := jump(), jump()
	if slices.Equal(first, next) {
		t.Error("two jumps have the same pitch")
	}
}

func TestTheSizeOfReadsDoesNotChangeTheSound(t *testing.T) {
	whole, split := playing(t, "title"), playing(t, "title")
	split.device = iotest.OneByteReader(split.stream)
	if !slices.Equal(whole.listen(20), split.listen(20)) {
		t.Error("the samples differ")
	}
}

func TestRenderingDoesNotAllocate(t *testing.T) {
	l := newListener(t)
	buffer := make([]byte, blocksPerRead*blockBytes)
	tunes := tuneNames
	allocations := testing.AllocsPerRun(1, func() {
		l.Music(tunes[0])
		tunes = tunes[1:]
		playEverything(l.Mixer)
		for range second / blocksPerRead {
			_, _ = l.stream.Read(buffer)
		}
	})
	if allocations != 0 {
		t.Errorf("%g allocations, want none", allocations)
	}
}

func TestAMixerMayBeClosedTwiceAndUsedAfterwards(t *testing.T) {
	m := Silent()
	m.Close()
	m.Close()
	m.Play("jump")
	m.Suspend(true)
	select {
	case <-m.closed:
	default:
		t.Error("the mixer is not closed")
	}
}

func BenchmarkLoadLibrary(b *testing.B) {
	for b.Loop() {
		if _, err := loadLibrary(assets.Sounds); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkOneSecond renders the densest tune, alone and with every effect voice busy.
func BenchmarkOneSecond(b *testing.B) {
	for _, name := range []string{"music", "pile-up"} {
		b.Run(name, func(b *testing.B) {
			l := playing(b, "belfry")
			buffer := make([]byte, blocksPerRead*blockBytes)
			for b.Loop() {
				for i := range second / blocksPerRead {
					if name == "pile-up" && i%25 == 0 {
						playEverything(l.Mixer)
					}
					_, _ = l.stream.Read(buffer)
				}
			}
		})
	}
}

// CI runs this under the race detector.
func TestTheGameCanUseAMixerWhileTheDeviceReadsIt(t *testing.T) {
	l := playing(t, "garden")
	var game sync.WaitGroup
	game.Go(func() {
		for n := range 1000 {
			playEverything(l.Mixer)
			l.Music([]string{"garden", "works"}[n%2])
			l.Muffle(n%2 == 0)
			l.Suspend(n%2 == 0)
			l.SetVolumes(50+n%50, 100)
		}
	})
	peak := l.listen(second).peak()
	game.Wait()
	if peak == 0 {
		t.Error("nothing was heard")
	}
}
