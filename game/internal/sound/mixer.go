// Package sound plays the game's effects and music.
package sound

// Mixer plays effects over one tune.
type Mixer struct{}

// Open returns a mixer for the sound device.
func Open() *Mixer { return &Mixer{} }

// Silent returns a mixer that touches no device.
func Silent() *Mixer { return &Mixer{} }

// Play starts an effect.
func (m *Mixer) Play(Effect) {}

// Music fades to the named tune, or to none for "".
func (m *Mixer) Music(string) {}

// Muffle makes the music duller and quieter, or restores it.
func (m *Mixer) Muffle(bool) {}

// SetVolumes sets the loudness of music and effects, in percent.
func (m *Mixer) SetVolumes(_, _ int) {}

// Close ends all sound.
func (m *Mixer) Close() {}
