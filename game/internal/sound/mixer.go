// Package sound plays the game's effects and music, synthesised as they play
// from the texts in assets/sounds.
//
// The game only notes in a Mixer what it wants to hear. The device's goroutine
// reads those requests and renders the samples. So a device that is missing,
// slow or stuck cannot hold up the game, and requests do not pile up.
package sound

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// A Mixer plays effects over one tune. Its methods return at once and may be
// called from any goroutine.
type Mixer struct {
	mu        sync.Mutex
	requests  requests
	suspended bool

	lost   atomic.Bool
	wake   chan struct{} // Tells the device's goroutine to look at suspended.
	closed chan struct{}
	once   sync.Once
}

// requests is what the game wants to hear.
type requests struct {
	effects                    [maxRequests]effectRequest
	tune                       string
	muffled                    bool
	musicVolume, effectsVolume int // Percent.
}

// maxRequests is how many different effects can wait for the device.
const maxRequests = 32

// effectRequest is an effect and when it was asked for, or zero.
type effectRequest struct {
	effect Effect
	asked  time.Time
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
		requests: requests{musicVolume: 100, effectsVolume: 100},
		wake:     make(chan struct{}, 1),
		closed:   make(chan struct{}),
	}
}

// Play starts an effect. Several calls for one effect in the same instant play it once. An effect with no recipe is
// silent.
func (m *Mixer) Play(e Effect) {
	m.mu.Lock()
	defer m.mu.Unlock()
	waiting := m.requests.effects[:]
	i := slices.IndexFunc(waiting, func(r effectRequest) bool { return r.effect == e || r.effect == "" })
	if i >= 0 && !m.suspended {
		waiting[i] = effectRequest{e, time.Now()}
	}
}

// Music fades to "title", "ending" or the name of an area, or to silence for ""
// or any other name. Naming the tune that is playing changes nothing.
func (m *Mixer) Music(name string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.requests.tune = name
}

// Muffle makes the music duller and quieter, or restores it. Effects stay clear.
func (m *Mixer) Muffle(on bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.requests.muffled = on
}

// SetVolumes sets the loudness of music and effects, clamped to 0 to 100 percent.
func (m *Mixer) SetVolumes(music, effects int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.requests.musicVolume = min(max(music, 0), 100)
	m.requests.effectsVolume = min(max(effects, 0), 100)
}

// Suspend stops the device and the synthesiser, or lets them go on from where they were.
// Effects that are asked for in between are dropped. It takes effect with no timer and
// no update of the game, so it works in a browser's hidden tab.
func (m *Mixer) Suspend(on bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.suspended == on {
		return
	}
	m.suspended = on
	clear(m.requests.effects[:])
	select {
	case m.wake <- struct{}{}:
	default: // An earlier signal is still waiting, and will do.
	}
}

// Lost reports whether a device that was working has failed for good. Only a restart of
// the game brings sound back, as oto opens one device in a process's life.
func (m *Mixer) Lost() bool { return m.lost.Load() }

// Close ends all sound for good. Later calls to any method are harmless.
func (m *Mixer) Close() {
	m.once.Do(func() { close(m.closed) })
}

// takeRequests returns the requests, and clears the effects so that each plays once.
func (m *Mixer) takeRequests() requests {
	m.mu.Lock()
	defer m.mu.Unlock()
	req := m.requests
	clear(m.requests.effects[:])
	return req
}

func (m *Mixer) isSuspended() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.suspended
}
