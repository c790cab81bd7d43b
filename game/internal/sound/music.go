package sound

import (
	"example.com/oncemore/game/internal/sound/synth"
)

const (
	volumeGlide = synth.Second / 100
	muffleGlide = synth.Second / 5
	fadeOut     = synth.Second / 2
	fadeIn      = synth.Second / 10

	muffledGain = 0.6
	// muffleCutoff is the coefficient of a one-pole low-pass filter at about 700 Hz.
	muffleCutoff = 0.09
)

// music is the tune with its fades and its muffling.
type music struct {
	player       *synth.TunePlayer
	fade, muffle glide
	left, right  lowPass
}

func newMusic() *music {
	return &music{player: synth.NewTunePlayer()}
}

// render replaces bus with the next block. One tune fades out before the next starts,
// as tunes in different keys would clash.
func (m *music) render(bus *synth.Bus, want *synth.Tune, muffled bool) {
	if m.player.Tune() != want && (m.fade == 0 || m.player.Tune() == nil) {
		m.player.Start(want)
		m.fade = 0
	}
	m.player.Render(bus)
	m.applyMuffle(&bus.Dry, muffled)
	if m.player.Tune() == want {
		m.fade.scale(&bus.Dry, 1, fadeIn)
	} else {
		m.fade.scale(&bus.Dry, 0, fadeOut)
	}
}

func (m *music) applyMuffle(b *synth.Block, on bool) {
	var target float32
	if on {
		target = 1
	}
	share := m.muffle.approach(target, muffleGlide)
	for i := range b {
		f := &b[i]
		f.L += (m.left.filter(f.L)*muffledGain - f.L) * share
		f.R += (m.right.filter(f.R)*muffledGain - f.R) * share
	}
}

// A lowPass is two one-pole filters in a row.
type lowPass struct{ first, second float32 }

func (l *lowPass) filter(x float32) float32 {
	l.first = synth.FlushTiny(l.first + (x-l.first)*muffleCutoff)
	l.second = synth.FlushTiny(l.second + (l.first-l.second)*muffleCutoff)
	return l.second
}

// A glide is a level that moves gradually, because a jump would click.
type glide float32

// approach moves one block towards target, at a speed that covers 0 to 1 in
// the given time, and returns the new level.
func (g *glide) approach(target float32, over synth.Blocks) float32 {
	level, change := float32(*g), 1/float32(over)
	level = min(max(target, level-change), level+change)
	*g = glide(level)
	return level
}

// scale multiplies a block by the level while it approaches target.
func (g *glide) scale(b *synth.Block, target float32, over synth.Blocks) {
	level := float32(*g)
	change := (g.approach(target, over) - level) / synth.BlockFrames
	for i := range b {
		level += change
		b[i].L *= level
		b[i].R *= level
	}
}
