package synth

// MaxEcho is the longest time between an echo's repeats.
const MaxEcho = Second

const (
	echoFeedback   = 0.55
	echoBrightness = 0.35 // Each repeat is duller than the last.
	echoBlur       = 0.5
	// inaudible is where a dying signal becomes zero. Left alone it would sink
	// into denormal numbers, which are many times slower.
	inaudible = 1e-6
)

// An Echo repeats a bus's send, left and right in turn, and blurs each repeat
// so that the tail sounds like a room.
type Echo struct {
	sides [2]echoSide
}

type echoSide struct {
	delay, blur delayLine
	dulled      float32
}

// NewEcho returns an echo that repeats after delay, from 1 block to MaxEcho.
func NewEcho(delay Blocks) *Echo {
	var e Echo
	for i, blurFrames := range [...]int{557, 773} { // Prime lengths keep the two sides from resonating together.
		e.sides[i].delay.samples = make([]float32, MaxEcho*BlockFrames)
		e.sides[i].blur.samples = make([]float32, blurFrames)
	}
	e.Reset(delay)
	return &e
}

// Reset silences the echo and sets its delay.
func (e *Echo) Reset(delay Blocks) {
	for i := range e.sides {
		s := &e.sides[i]
		s.delay = delayLine{samples: s.delay.samples[:delay*BlockFrames]}
		s.dulled = 0
		clear(s.delay.samples)
		clear(s.blur.samples)
	}
}

// Apply adds the echo to the dry part of the bus.
func (e *Echo) Apply(bus *Bus) {
	left, right := &e.sides[0], &e.sides[1]
	for i, send := range &bus.Send {
		l, r := left.delay.oldest(), right.delay.oldest()
		left.feed(send + r*echoFeedback)
		right.feed(send*0.3 + l*echoFeedback)
		bus.Dry[i].L += l
		bus.Dry[i].R += r
	}
}

// feed passes a sample through a low-pass and an all-pass filter into the delay.
func (s *echoSide) feed(x float32) {
	s.dulled = FlushTiny(s.dulled + (x-s.dulled)*echoBrightness)
	old := s.blur.oldest()
	blurred := FlushTiny(s.dulled + old*echoBlur)
	s.blur.push(blurred)
	s.delay.push(old - blurred*echoBlur)
}

// FlushTiny returns x, or zero if x is too small to hear. Every feedback loop needs it,
// to avoid slow denormal numbers.
func FlushTiny(x float32) float32 {
	if x*x < inaudible*inaudible {
		return 0
	}
	return x
}

// A delayLine is a ring buffer that gives each sample back after a fixed time.
type delayLine struct {
	samples []float32
	at      int
}

func (l *delayLine) oldest() float32 { return l.samples[l.at] }

func (l *delayLine) push(x float32) {
	l.samples[l.at] = x
	l.at++
	if l.at == len(l.samples) {
		l.at = 0
	}
}
