package sound

import (
	"encoding/binary"
	"math"
	"time"

	"example.com/oncemore/game/internal/sound/synth"
)

const (
	frameBytes = 8 // Two float32 samples.
	blockBytes = synth.BlockFrames * frameBytes

	// blocksPerRead keeps reads short. oto tops up its queue by a whole read
	// whenever it is not full, so long reads would double the delay.
	blocksPerRead = 4
	// staleAfter is the age at which a requested effect is dropped, so that a device that
	// was stalled does not play all that it missed.
	staleAfter = 250 * time.Millisecond
	// musicLevel keeps the music quieter than the effects, some of which are warnings.
	musicLevel = 0.65
	// limiterKnee is the level up to which samples pass unchanged.
	limiterKnee = 0.8

	effectsEcho = synth.Second / 9
)

// A stream renders a mixer's requests as little-endian float32 stereo.
type stream struct {
	mixer   *Mixer
	library *library
	music   *music
	effects *synth.Choir
	echo    *synth.Echo

	musicGain, effectsGain glide

	buffer [blocksPerRead * blockBytes]byte
	unread []byte
}

func newStream(m *Mixer, lib *library) *stream {
	return &stream{
		mixer:   m,
		library: lib,
		music:   newMusic(),
		effects: synth.NewChoir(),
		echo:    synth.NewEcho(effectsEcho),
	}
}

// Read never fails, never ends and does not allocate.
func (s *stream) Read(p []byte) (int, error) {
	if len(s.unread) == 0 {
		req := s.mixer.takeRequests()
		s.startEffects(&req)
		s.unread = s.buffer[:0]
		for range blocksPerRead {
			s.appendBlock(&req)
		}
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}

func (s *stream) startEffects(req *requests) {
	for _, r := range &req.effects {
		if recipe := s.library.effects[string(r.effect)]; recipe != nil && time.Since(r.asked) < staleAfter {
			s.effects.Play(recipe, synth.Note{Pitch: 1, Gain: 1})
		}
	}
}

func (s *stream) appendBlock(req *requests) {
	var music, effects synth.Bus
	s.music.render(&music, s.library.tunes[req.tune], req.muffled)
	s.musicGain.scale(&music.Dry, musicLevel*loudness(req.musicVolume), volumeGlide)

	s.effects.Render(&effects)
	s.echo.Apply(&effects)
	s.effectsGain.scale(&effects.Dry, loudness(req.effectsVolume), volumeGlide)

	for i, m := range &music.Dry {
		e := effects.Dry[i]
		s.unread = binary.LittleEndian.AppendUint32(s.unread, math.Float32bits(limit(m.L+e.L)))
		s.unread = binary.LittleEndian.AppendUint32(s.unread, math.Float32bits(limit(m.R+e.R)))
	}
}

// loudness turns a percentage into a gain, on a curve that sounds even to the ear.
func loudness(percent int) float32 {
	share := float64(percent) / 100
	return float32(share * math.Sqrt(share))
}

// limit is a soft limiter: it keeps the sum of many loud sounds below full scale.
func limit(x float32) float32 {
	const room = 1 - limiterKnee
	switch {
	case x > limiterKnee:
		over := x - limiterKnee
		return limiterKnee + room*over/(room+over)
	case x < -limiterKnee:
		return -limit(-x)
	default:
		return x
	}
}
