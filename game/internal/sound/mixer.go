// Package sound plays the game's effects and music, synthesised as they play
// from the texts in assets/sounds.
//
// The game only ever writes its wishes into a Mixer. The device, on its own
// goroutine, reads them and renders. So a device that is missing, slow or stuck
// cannot hold up the game, and nothing queues behind it.
package sound

import (
	"sync"
	"time"
)

// A Mixer plays effects over one tune. Its methods return at once and may be
// called from any goroutine.
type Mixer struct {
	mu     sync.Mutex
	wishes wishes
	closed chan struct{}
	once   sync.Once
}

// wishes is what the game wants to hear.
type wishes struct {
	effects                    [effectCount]time.Time // When each was asked for, or zero.
	tune                       string
	muffled                    bool
	musicVolume, effectsVolume int // Percent.
}

// Open returns a mixer for the sound device, at full volume. It does not wait
// for the device, and is silent if there is none or it goes away. Only the
// first mixer of a process gets the device.
func Open() *Mixer {
	m := Silent()
	go m.feedDevice()
	return m
}

// Silent returns a mixer that touches no device.
func Silent() *Mixer {
	return &Mixer{
		wishes: wishes{musicVolume: 100, effectsVolume: 100},
		closed: make(chan struct{}),
	}
}

// Play starts an effect. Several calls for one effect in the same instant play it once.
func (m *Mixer) Play(e Effect) {
	if e >= effectCount {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.wishes.effects[e] = time.Now()
}

// Music fades to "title", "garden", "works" or "belfry", or to silence for ""
// or any other name. Naming the tune that is playing changes nothing.
func (m *Mixer) Music(name string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.wishes.tune = name
}

// Muffle makes the music duller and quieter, or restores it. Effects stay clear.
func (m *Mixer) Muffle(on bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.wishes.muffled = on
}

// SetVolumes sets the loudness of music and effects, clamped to 0 to 100 percent.
func (m *Mixer) SetVolumes(music, effects int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.wishes.musicVolume = min(max(music, 0), 100)
	m.wishes.effectsVolume = min(max(effects, 0), 100)
}

// Close ends all sound for good. Later calls to any method are harmless.
func (m *Mixer) Close() {
	m.once.Do(func() { close(m.closed) })
}

// takeWishes returns the wishes, and forgets the effects among them.
func (m *Mixer) takeWishes() wishes {
	m.mu.Lock()
	defer m.mu.Unlock()
	w := m.wishes
	clear(m.wishes.effects[:])
	return w
}
