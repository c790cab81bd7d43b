// Package score reads tunes from a compact text notation and plays them in a loop.
package score

import "example.com/oncemore/game/internal/sound/synth"

// A Tune is a loop of notes.
type Tune struct {
	cues   []cue // In order of time.
	length synth.Blocks
	echo   synth.Blocks
}

// A cue is a note and its place in the loop.
type cue struct {
	at         synth.Blocks
	instrument *synth.Recipe
	note       synth.Note
}

// Length returns how long the loop is.
func (t *Tune) Length() synth.Blocks { return t.length }

// A Player plays one tune at a time, making each note as it falls due.
type Player struct {
	tune  *Tune
	now   synth.Blocks
	next  int // The first cue not yet played.
	choir *synth.Choir
	echo  *synth.Echo
}

// NewPlayer returns a player with no tune.
func NewPlayer() *Player {
	return &Player{choir: synth.NewChoir(), echo: synth.NewEcho(synth.MaxEcho)}
}

// Start cuts to the beginning of a tune, or to silence for nil.
func (p *Player) Start(t *Tune) {
	p.tune, p.now, p.next = t, 0, 0
	p.choir.Stop()
	if t != nil {
		p.echo.Reset(t.echo)
	}
}

// Tune returns the tune that is playing, or nil.
func (p *Player) Tune() *Tune { return p.tune }

// Voices returns the number of voices in use.
func (p *Player) Voices() int { return p.choir.Voices() }

// Render replaces bus with the next block. Notes and echoes ring on across the
// end of the loop, so it has no seam.
func (p *Player) Render(bus *synth.Bus) {
	if p.tune == nil {
		*bus = synth.Bus{}
		return
	}
	for cues := p.tune.cues; p.next < len(cues) && cues[p.next].at <= p.now; p.next++ {
		p.choir.Play(cues[p.next].instrument, cues[p.next].note)
	}
	p.now++
	if p.now >= p.tune.length {
		p.now, p.next = 0, 0
	}
	p.choir.Render(bus)
	p.echo.Apply(bus)
}
