package sound

import (
	"bytes"
	"encoding/binary"
	"flag"
	"io"
	"math"
	"math/cmplx"
	"os"
	"path/filepath"
	"testing"

	"example.com/oncemore/assets"
	"example.com/oncemore/game/internal/sound/synth"
)

var wavFolder = flag.String("wav", "", "write every effect and tune as a WAV file to this `folder`")

// A listener reads a mixer's samples, in place of the sound device.
type listener struct {
	*Mixer
	stream *stream
	device io.Reader // How the stream is read.
}

func newListener(t testing.TB) listener {
	t.Helper()
	lib, err := loadLibrary(assets.Sounds)
	if err != nil {
		t.Fatal(err)
	}
	m := Silent()
	s := newStream(m, lib)
	return listener{m, s, s}
}

// A recording is samples, left and right in turn.
type recording []float32

func (l listener) listen(length synth.Blocks) recording {
	data := make([]byte, length*blockBytes)
	if _, err := io.ReadFull(l.device, data); err != nil {
		panic(err)
	}
	r := make(recording, len(data)/4)
	for i := range r {
		r[i] = math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:]))
	}
	return r
}

// untilSilent listens up to the end of the first half second that has no sound, or for 15 seconds.
func (l listener) untilSilent() (r recording) {
	for range 30 {
		part := l.listen(synth.Second / 2)
		r = append(r, part...)
		if part.peak() == 0 {
			break
		}
	}
	return r
}

func (r recording) between(from, to synth.Blocks) recording {
	return r[from*synth.BlockFrames*2 : to*synth.BlockFrames*2]
}

func (r recording) peak() (peak float64) {
	for _, x := range r {
		peak = max(peak, math.Abs(float64(x)))
	}
	return peak
}

func (r recording) rms() float64 {
	var sum float64
	for _, x := range r {
		sum += float64(x * x)
	}
	return math.Sqrt(sum / float64(len(r)))
}

// level returns the amplitude of one frequency, in both channels together.
func (r recording) level(hz float64) float64 {
	var sum complex128
	for i, x := range r {
		sum += cmplx.Rect(float64(x), 2*math.Pi*hz*float64(i/2)/synth.SampleRate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(r))
}

// edges returns the difference between neighbouring frames, which is large for treble
// and clicks.
func (r recording) edges() recording {
	edges := make(recording, len(r)-2)
	for i := range edges {
		edges[i] = r[i+2] - r[i]
	}
	return edges
}

// save writes the recording as 16-bit WAV, if the -wav flag asks for it.
func (r recording) save(t *testing.T, name string) {
	t.Helper()
	if *wavFolder == "" {
		return
	}
	samples := make([]int16, len(r))
	for i, x := range r {
		samples[i] = int16(x * math.MaxInt16)
	}
	size := uint32(2 * len(r))
	var file bytes.Buffer
	for _, field := range []any{
		[]byte("RIFF"), 36 + size, []byte("WAVEfmt "), uint32(16),
		[]uint16{1, 2}, // PCM, stereo.
		[]uint32{synth.SampleRate, synth.SampleRate * 4},
		[]uint16{4, 16}, // Bytes a frame, bits a sample.
		[]byte("data"), size, samples,
	} {
		if err := binary.Write(&file, binary.LittleEndian, field); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(filepath.Join(*wavFolder, name+".wav"), file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}
