package input

import "slices"

// Mode says where a [Manager] gets the simulation's frames.
type Mode uint8

// The modes of a Manager.
const (
	Live      Mode = iota // from the source
	Recording             // from the source, and kept for [Manager.Recorded]
	Replaying             // from a recording
)

// Manager stands between a game and its input. It feeds one simulation at a time.
//
// Call Poll once for each update, and Next once for each tick of the
// simulation, which may be more or less often. Held and Pressed always show
// live input, so menus work during a replay.
type Manager struct {
	source      Source
	now, before Frame
	latch       latch

	mode   Mode
	frames []Frame // those recorded so far, or those left to replay
}

// NewManager returns a live manager whose Next passes on the simulated
// actions only. The source may report further actions after them, such as pause.
// Those are for the screen, and are never recorded. A manager that only
// replays needs no source.
func NewManager(source Source, simulated Actions) *Manager {
	return &Manager{
		source: source,
		latch:  latch{buttons: uint8(len(simulated.Buttons)), axes: uint8(len(simulated.Axes)), pointers: uint8(len(simulated.Pointers))},
	}
}

// Poll reads the source.
func (m *Manager) Poll() {
	m.before, m.now = m.now, m.source.Poll()
	if m.mode != Replaying {
		m.latch.notePresses(m.now, m.before)
	}
}

// Held reports whether b was down at the last Poll.
func (m *Manager) Held(b Button) bool { return m.now.Held(b) }

// Pressed reports whether b went down at the last Poll.
func (m *Manager) Pressed(b Button) bool { return m.now.Held(b) && !m.before.Held(b) }

// Axis returns the value of a at the last Poll.
func (m *Manager) Axis(a Axis) int32 { return m.now.Axis(a) }

// Next returns the frame for the next tick. It reports false when a replay has
// run out of frames.
func (m *Manager) Next() (Frame, bool) {
	if m.mode != Replaying {
		return m.NextLive(), true
	}
	if len(m.frames) == 0 {
		return Frame{}, false
	}
	f := m.frames[0]
	m.frames = m.frames[1:]
	return f, true
}

// NextLive returns the player's frame for the next tick, and ends any replay.
func (m *Manager) NextLive() Frame {
	f := m.latch.take(m.now)
	if m.mode == Recording {
		m.frames = append(m.frames, f)
	} else {
		m.mode, m.frames = Live, nil
	}
	return f
}

// Mode returns the current mode.
func (m *Manager) Mode() Mode { return m.mode }

// Continue starts live input for an attempt whose frames so far are earlier, which is
// nil for a new attempt. A button that is down now counts only once it has been
// released, unless the last of the earlier frames holds it too.
func (m *Manager) Continue(earlier []Frame) {
	m.mode, m.frames, m.latch.last = Live, nil, Frame{}
	if len(earlier) > 0 {
		m.latch.last = earlier[len(earlier)-1]
	}
	m.latch.forgetPresses()
}

// Record is [Manager.Continue], and also keeps a list of the frames. It is for a game
// that does without package replay, whose Recorder keeps its own list.
func (m *Manager) Record(earlier []Frame) {
	m.Continue(earlier)
	m.mode, m.frames = Recording, slices.Clone(earlier)
}

// Recorded returns the frames recorded so far, or nil in the other modes.
// The manager never changes them afterwards.
func (m *Manager) Recorded() []Frame {
	if m.mode != Recording {
		return nil
	}
	return slices.Clip(m.frames)
}

// Replay makes Next return frames, one for each call. Until the replay is ended,
// the player's presses reach the screen only.
func (m *Manager) Replay(frames []Frame) {
	m.mode, m.frames = Replaying, frames
	m.latch.forgetPresses()
}

// Stop ends a recording or a replay, and goes back to live input.
func (m *Manager) Stop() { m.Continue(nil) }

// Resume forgets the presses made since the last tick. Call it after a pause,
// so that the button which closed the menu does not reach the simulation.
func (m *Manager) Resume() { m.latch.forgetPresses() }
