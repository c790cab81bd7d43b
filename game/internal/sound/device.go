package sound

import (
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"example.com/oncemore/assets"
	"example.com/oncemore/game/internal/sound/synth"
)

// feedDevice plays the mixer until it is closed. On any error it returns, and
// the game goes on in silence. A device that fails later just stops reading.
func (m *Mixer) feedDevice() {
	lib, err := loadLibrary(assets.Sounds)
	if err != nil {
		return // The texts are built in, and the tests report any mistake in them.
	}
	hushDriver()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   synth.SampleRate,
		ChannelCount: 2,
		Format:       oto.FormatFloat32LE,
		// oto rounds down to whole frames: the nanosecond makes up for this division.
		BufferSize:      time.Duration(bufferFrames())*time.Second/synth.SampleRate + time.Nanosecond,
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
	if device.Err() != nil {
		return
	}

	player := device.NewPlayer(newStream(m, lib))
	// The default queue is half a second. Less than the device's buffer would
	// leave gaps, as some drivers take that much at once.
	player.SetBufferSize(bufferFrames() * frameBytes)
	player.Play()
	<-m.closed
	player.PauseAndStopReading() // This also keeps the player reachable until now.
}

// bufferFrames is the size of the device's buffer. It trades delay against gaps.
func bufferFrames() int {
	switch runtime.GOOS {
	case "js": // Sound waits while a frame is drawn, and old browsers need a power of two.
		return 2048
	case "darwin": // The driver splits the buffer in four.
		return 2048
	default:
		return 1280
	}
}
