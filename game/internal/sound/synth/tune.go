package synth

// A Tune is a loop of notes.
type Tune struct {
	cues   []cue // In order of time.
	length Blocks
	echo   Blocks
}

// A cue is a note and its place in the loop.
type cue struct {
	at         Blocks
	instrument *Recipe
	note       Note
}

// Length returns how long the loop is.
func (t *Tune) Length() Blocks { return t.length }

// A TunePlayer plays one tune at a time, making each note as it falls due.
type TunePlayer struct {
	tune  *Tune
	now   Blocks
	next  int // The first cue not yet played.
	choir *Choir
	echo  *Echo
}

// NewTunePlayer returns a player with no tune.
func NewTunePlayer() *TunePlayer {
	return &TunePlayer{choir: NewChoir(), echo: NewEcho(MaxEcho)}
}

// Start cuts to the beginning of a tune, or to silence for nil.
func (p *TunePlayer) Start(t *Tune) {
	p.tune, p.now, p.next = t, 0, 0
	p.choir.Stop()
	if t != nil {
		p.echo.Reset(t.echo)
	}
}

// Tune returns the tune that is playing, or nil.
func (p *TunePlayer) Tune() *Tune { return p.tune }

// Voices returns the number of voices in use.
func (p *TunePlayer) Voices() int { return p.choir.Voices() }

// Render replaces bus with the next block. Notes and echoes ring on across the
// end of the loop, so it has no seam.
func (p *TunePlayer) Render(bus *Bus) {
	if p.tune == nil {
		*bus = Bus{}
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
