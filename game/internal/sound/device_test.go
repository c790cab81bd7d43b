package sound

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/oncemore/game/internal/sound/synth"
)

// fakeOto stands in for a context and its player, as oto's source has them. The player
// reads ahead whenever its queue is not full. The driver takes what is queued, and plays
// silence for the rest. A driver that has failed just stops taking, and tells only Err.
type fakeOto struct {
	mu                 sync.Mutex
	stream             *stream
	queueSize          int
	queued             []byte
	rendered           int // Bytes read from the stream.
	playing, suspended bool
	err                error
}

// with runs f under the lock, and then tops up the queue.
func (o *fakeOto) with(f func()) {
	o.mu.Lock()
	defer o.mu.Unlock()
	f()
	for o.playing && len(o.queued) < o.queueSize {
		buffer := make([]byte, o.queueSize)
		n, _ := o.stream.Read(buffer)
		o.queued = append(o.queued, buffer[:n]...)
		o.rendered += n
	}
}

func (o *fakeOto) Play()                { o.with(func() { o.playing = true }) }
func (o *fakeOto) PauseAndStopReading() { o.with(func() { o.playing = false }) }

func (o *fakeOto) Suspend() error {
	o.with(func() { o.suspended = true })
	return o.Err()
}

func (o *fakeOto) Resume() error {
	o.with(func() { o.suspended = false })
	return o.Err()
}

func (o *fakeOto) Err() (err error) {
	o.with(func() { err = o.err })
	return err
}

// take is a second of the driver's work, so many frames at a time. It returns what is played.
func (o *fakeOto) take(frames int) (played []byte) {
	synctest.Wait()
	for range synth.SampleRate / frames {
		o.with(func() {
			if o.suspended || o.err != nil {
				return
			}
			buffer := make([]byte, frames*frameBytes)
			if o.playing {
				o.queued = o.queued[copy(buffer, o.queued):]
			}
			played = append(played, buffer...)
		})
	}
	return played
}

// newFakeOto returns a mixer that wants a tune, and a device that it does not yet drive.
func newFakeOto(t *testing.T, goos string) (*Mixer, *fakeOto) {
	l := newListener(t)
	l.Music("works")
	t.Cleanup(l.Close)
	return l.Mixer, &fakeOto{stream: l.stream, queueSize: buffersFor(goos).queueFrames * frameBytes}
}

// checkUnbroken checks that played is the tune from its top, with nothing added or left out.
func checkUnbroken(t *testing.T, played []byte) {
	t.Helper()
	_, straight := newFakeOto(t, "linux")
	straight.queueSize = len(played)
	straight.Play()
	if len(played) == 0 || !slices.Equal(played, straight.queued[:len(played)]) {
		t.Errorf("the %d bytes played are not the unbroken tune", len(played))
	}
}

// takenAtOnce is the most frames that oto's driver takes at once, by oto's own arithmetic.
func takenAtOnce(goos string) int {
	frames := int(buffersFor(goos).deviceTime() * synth.SampleRate / time.Second)
	if goos == "darwin" {
		return frames / 4
	}
	return frames
}

func TestEachDriverIsFedWithNoGaps(t *testing.T) {
	for _, goos := range []string{"linux", "windows", "darwin", "js"} {
		t.Run(goos, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				m, o := newFakeOto(t, goos)
				go m.drive(o, o)
				checkUnbroken(t, o.take(takenAtOnce(goos)))
			})
		})
	}
}

func TestMacsGetTheBuffersThatOtoFoundNecessary(t *testing.T) {
	if got := takenAtOnce("darwin") * frameBytes; got < 12288 {
		t.Errorf("each buffer has %d bytes, want at least 12288", got)
	}
}

func TestADeviceThatGivesUpIsNoticedAndLetGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, o := newFakeOto(t, "windows")
		go m.drive(o, o)
		time.Sleep(time.Minute)
		if m.Lost() {
			t.Fatal("a working device counts as lost")
		}
		o.with(func() { o.err = errors.New("oto: device not found") })
		time.Sleep(checkEvery)
		synctest.Wait()
		if !m.Lost() || o.playing {
			t.Errorf("lost is %t and playing is %t, want true and false", m.Lost(), o.playing)
		}
	})
}

func TestSuspendingStopsAllWorkAtOnceAndTheMusicGoesOnWithoutTheEffects(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // Its clock stands still, so no timer can help.
		m, o := newFakeOto(t, "js")
		go m.drive(o, o)
		before := o.take(2048)
		rendered := o.rendered

		m.Play("jump") // Not yet started.
		m.Suspend(true)
		playEverything(m)
		if played := o.take(2048); len(played) != 0 || o.rendered != rendered {
			t.Errorf("%d bytes were played and %d rendered, want none", len(played), o.rendered-rendered)
		}
		m.Suspend(false)
		checkUnbroken(t, append(before, o.take(2048)...))
	})
}

// A Silent mixer is one whose device never comes.
func TestSuspendNeverWaitsForADeviceAndOneThatComesLaterFollowsTheLastCall(t *testing.T) {
	for _, last := range []bool{true, false} {
		synctest.Test(t, func(t *testing.T) {
			m, o := newFakeOto(t, "js")
			for range 10 {
				m.Suspend(!last)
				m.Suspend(last)
			}
			go m.drive(o, o)
			played := o.take(2048)
			if silent := len(played) == 0 && o.rendered == 0; silent != last {
				t.Errorf("after Suspend(%t), silent is %t", last, silent)
			}
		})
	}
}
