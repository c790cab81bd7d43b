package synth

import "math"

// highestHz keeps every harmonic below half the sample rate, past which it
// would fold back as a false tone.
const highestHz = 0.48 * SampleRate

// A Note says how to play a recipe.
type Note struct {
	Pitch  float64 // Multiplies the pitch of every layer.
	Length Blocks  // How long layers with hold=note are held.
	Gain   float64
	Pan    float64 // From -1, left, to 1, right.
	Echo   float64 // The share sent to the echo.
}

// A voice plays one layer of one note.
type voice struct {
	layer *layer
	age   Blocks // Negative until the layer's start.
	end   Blocks

	hz, slide         float64 // slide multiplies hz once a block.
	left, right, send float32
	level             float32 // The envelope at the end of the last block.
	phase             uint32
	noise             noiseSource
}

func newVoice(l *layer, n Note, seed uint32) voice {
	end := l.attack + l.hold + l.decay
	if l.held {
		end += max(n.Length-l.attack, 0)
	}
	gain := l.gain * n.Gain
	pan := min(max(l.pan+n.Pan, -1), 1)
	return voice{
		layer: l,
		age:   -l.start,
		end:   end,
		hz:    l.from * n.Pitch,
		slide: math.Pow(l.to/l.from, 1/float64(end)),
		left:  float32(gain * math.Sqrt(1-pan)),
		right: float32(gain * math.Sqrt(1+pan)),
		send:  float32(gain * n.Echo),
		noise: noiseSource{seed: seed},
	}
}

func (v *voice) remaining() Blocks { return v.end - v.age }

// render adds the voice's next block to the bus.
func (v *voice) render(bus *Bus) {
	v.age++
	if v.age <= 0 {
		return
	}
	var samples [BlockFrames]float32
	v.oscillate(&samples)

	level, target := v.level, v.envelope()
	change := (target - level) / BlockFrames
	for i, s := range &samples {
		level += change
		s *= level
		bus.Dry[i].L += s * v.left
		bus.Dry[i].R += s * v.right
		bus.Send[i] += s * v.send
	}
	v.level = target
}

// envelope starts and ends at exactly zero, so no voice clicks.
func (v *voice) envelope() float32 {
	fall := min(float32(v.remaining())/float32(v.layer.decay), 1)
	rise := min(float32(v.age)/float32(v.layer.attack), 1)
	return rise * fall * fall * fall
}

func (v *voice) oscillate(out *[BlockFrames]float32) {
	l, hz := v.layer, v.hz
	v.hz *= v.slide
	if l.wobble > 0 {
		hz *= 1 + l.wobble*math.Sin(2*math.Pi*l.rate*float64(v.age)/float64(Second))
	}
	if l.wave == nil {
		v.noise.fill(out, min(hz, highestHz), l.ring)
		return
	}
	if hz*float64(l.wave.harmonics) > highestHz {
		return
	}
	phase, change := v.phase, uint32(hz/SampleRate*(1<<32))
	for i := range out {
		out[i] = l.wave.at(phase)
		phase += change
	}
	v.phase = phase
}
