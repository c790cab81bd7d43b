package sound

import (
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"example.com/oncemore/assets"
	"example.com/oncemore/game/internal/sound/synth"
)

// checkEvery is how often the device is asked whether it has failed. oto sends no signal.
const checkEvery = time.Second

// A device is an oto context, or a test's stand-in for one.
type device interface {
	Suspend() error
	Resume() error
	Err() error
}

// A queue is an oto player: it reads ahead from the stream, and the device takes from it.
type queue interface {
	Play()
	PauseAndStopReading()
}

// feedDevice plays the mixer until it is closed. On any error it returns, and
// the game goes on in silence.
func (m *Mixer) feedDevice() {
	lib, err := loadLibrary(assets.Sounds)
	if err != nil {
		return // The sound files are embedded, and the tests report any mistake in them.
	}
	silenceDriverErrors()
	sizes := buffersFor(runtime.GOOS)
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      synth.SampleRate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      sizes.deviceTime(),
		ApplicationName: "Once More",
	})
	if err != nil {
		return
	}
	select {
	case <-ready: // In a browser, not before the first key or click.
	case <-m.closed:
		return
	}
	if context.Err() != nil {
		return
	}

	player := context.NewPlayer(newStream(m, lib))
	player.SetBufferSize(sizes.queueFrames * frameBytes)
	m.drive(context, player)
}

// drive starts and stops the device as the mixer asks, until the mixer is closed or the
// device fails. These calls can wait for a sound server, so Suspend does not make them.
func (m *Mixer) drive(d device, q queue) {
	defer q.PauseAndStopReading() // This also keeps oto's player reachable until the end.
	check := time.NewTicker(checkEvery)
	defer check.Stop()

	setSuspended(d, q, m.isSuspended())
	for d.Err() == nil {
		select {
		case <-m.wake:
			setSuspended(d, q, m.isSuspended())
		case <-check.C:
		case <-m.closed:
			return
		}
	}
	m.lost.Store(true)
}

// setSuspended stops or starts both parts. Pausing the queue stops the synthesiser, but
// a device left running would play out its buffer and then go on asking for silence.
// Errors are ignored here, as the fatal ones also show in Err.
func setSuspended(d device, q queue, on bool) {
	if on {
		q.PauseAndStopReading()
		_ = d.Suspend()
	} else {
		q.Play()
		_ = d.Resume()
	}
}
