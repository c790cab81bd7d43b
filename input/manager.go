package input

import "slices"

// Mode says where a [Manager] gets the simulation's frames.
type Mode uint8

// The modes of a Manager.
const (
	Live      Mode = iota // from the source
	Recording             // from the source, and kept
	Replaying             // from a recording
)

// Manager stands between a game and its input.
//
// Call Poll once for each update and Next once for each tick of the
// simulation, which may be more or less often. Held and Pressed always show
// live input, so menus work during a replay.
type Manager struct {
	source      Source
	now, before Frame
	latch       latch

	mode      Mode
	recording *[]Frame // where Next appends, in recording mode
	remaining []Frame  // left to replay

	// Recordings that take turns each get the presses of the last Poll once.
	latchAtPoll latch
	latchOf     map[*[]Frame]latch // of the recordings that have had a turn since
}

// NewManager returns a live manager whose Next passes on the simulated
// actions only. The source may report further ones after them, such as pause:
// those are for the screen, and are never recorded. A manager that only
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
	m.shareLatch()
}

// shareLatch makes the latch as it is now the start of every recording's next turn.
func (m *Manager) shareLatch() {
	m.latchAtPoll = m.latch
	clear(m.latchOf)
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
	if m.mode == Replaying {
		if len(m.remaining) == 0 {
			return Frame{}, false
		}
		f := m.remaining[0]
		m.remaining = m.remaining[1:]
		return f, true
	}
	f := m.latch.take(m.now)
	if m.mode == Recording {
		*m.recording = append(*m.recording, f)
	}
	return f, true
}

// Mode returns the current mode.
func (m *Manager) Mode() Mode { return m.mode }

// Record starts a recording that carries on from earlier, which is nil for a
// new one. A button that is down now counts only once it has been released,
// unless the last of the earlier frames holds it too.
func (m *Manager) Record(earlier []Frame) {
	m.Stop()
	m.RecordInto(new(slices.Clone(earlier)))
}

// RecordInto is [Manager.Record] for a list that the caller keeps: Next appends
// to *frames. Several lists can take turns on one manager, with no copying.
// Each keeps its own held buttons, and gets the presses of the last Poll.
func (m *Manager) RecordInto(frames *[]Frame) {
	if m.recording == frames {
		return
	}
	if m.mode == Recording {
		if m.latchOf == nil {
			m.latchOf = map[*[]Frame]latch{}
		}
		m.latchOf[m.recording] = m.latch
	} else {
		m.Resume()
	}
	own, hadTurn := m.latchOf[frames]
	if !hadTurn {
		own = m.latchAtPoll
		own.last = lastFrame(*frames)
	}
	m.mode, m.recording, m.latch = Recording, frames, own
}

func lastFrame(frames []Frame) Frame {
	if len(frames) == 0 {
		return Frame{}
	}
	return frames[len(frames)-1]
}

// Recorded returns the frames recorded so far, or nil in the other modes.
// The manager never changes them afterwards.
func (m *Manager) Recorded() []Frame {
	if m.mode != Recording {
		return nil
	}
	return slices.Clip(*m.recording)
}

// Replay makes Next return frames, one for each call.
func (m *Manager) Replay(frames []Frame) { m.mode, m.recording, m.remaining = Replaying, nil, frames }

// Stop ends a recording or a replay, and goes back to live input.
func (m *Manager) Stop() {
	m.mode, m.recording, m.remaining = Live, nil, nil
	m.latch.last = Frame{}
	m.Resume()
}

// Resume forgets the presses made since the last tick. Call it after a pause,
// so that the button which closed the menu does not reach the simulation.
func (m *Manager) Resume() {
	m.latch.forget()
	m.shareLatch()
}
