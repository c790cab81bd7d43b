package sound

import (
	"time"

	"example.com/oncemore/game/internal/sound/synth"
)

// buffers are the two sizes that trade delay against gaps.
type buffers struct {
	deviceFrames int
	// oto's default queue delays sound by half a second. A queue smaller than what the
	// driver takes at once would leave gaps.
	queueFrames int
}

func buffersFor(goos string) buffers {
	switch goos {
	case "js": // Drawing blocks the sound here, and old browsers need a power of two.
		return buffers{deviceFrames: 2048, queueFrames: 2048}
	case "darwin":
		// The driver splits the buffer in four, and takes one part at a time. oto's authors
		// found that some Macs need parts of this size.
		const part = 1536
		return buffers{deviceFrames: 4 * part, queueFrames: part}
	default:
		return buffers{deviceFrames: 1280, queueFrames: 1280}
	}
}

// deviceTime is the device's buffer as oto wants it. The extra nanosecond stops oto from
// rounding it down to one frame fewer.
func (b buffers) deviceTime() time.Duration {
	return time.Duration(b.deviceFrames)*time.Second/synth.SampleRate + time.Nanosecond
}
