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
		return // The sound files are embedded, and the tests report any mistake in them.
	}
	silenceDriverErrors()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   synth.SampleRate,
		ChannelCount: 2,
		Format:       oto.FormatFloat32LE,
		// The extra nanosecond stops oto from rounding this down to one frame fewer.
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
	// oto's default queue delays sound by half a second. A queue smaller than the device's
	// buffer would leave gaps, as some drivers take a whole buffer at once.
	player.SetBufferSize(bufferFrames() * frameBytes)
	player.Play()
	<-m.closed
	player.PauseAndStopReading() // This also keeps the player reachable until now.
}

// bufferFrames is the size of the device's buffer. It trades delay against gaps.
func bufferFrames() int {
	switch runtime.GOOS {
	case "js": // Drawing blocks the sound here, and old browsers need a power of two.
		return 2048
	case "darwin": // The driver splits the buffer in four.
		return 2048
	default:
		return 1280
	}
}
