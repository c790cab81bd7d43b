//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// steppedClock lets a test take the page's time into its own hands, and run the game an
// update at a time. Software rendering is too slow for a level to be played in real time.
const steppedClock = `{
  const [realFrame, realNow] = [requestAnimationFrame.bind(window), performance.now.bind(performance)];
  let now, waiting = [], updates = 0;
  performance.now = () => now ?? realNow();
  window.requestAnimationFrame = (f) => now ? waiting.push(f) : realFrame(f);
  // Most of the time goes on drawing, which only a screenshot needs.
  const gl = WebGL2RenderingContext.prototype, draw = gl.drawElements;
  gl.drawElements = function (...args) { window.blind || draw.apply(this, args) };
  window.step = async (count) => {
    if (!now) {
      now = realNow();
      const update = oncemore.update;
      oncemore.update = () => (updates++, update());
    }
    for (const end = updates + count; updates < end; ) {
      now += waiting.length ? 1000 / 60 : 1;
      waiting.splice(0).forEach((f) => f(now));
      await new Promise((done) => setTimeout(done));
    }
  };
}`

// phone is a tab with a touch screen and a notch. Its places are in CSS pixels.
type phone struct {
	*tab
	picture              image.Rectangle
	stick, jump, pause   image.Point
	viewer, more, export image.Point // The prompts from the results to an export.
	fingers              map[int]image.Point
}

func (p *phone) step(updates int) { p.eval(fmt.Sprintf("step(%d)", updates)) }

func (p *phone) touch(kind input.DispatchTouchEventType, fingers map[int]image.Point) {
	points := []*input.TouchPoint{}
	for id, at := range fingers {
		points = append(points, &input.TouchPoint{ID: new(float64(id)), X: float64(at.X), Y: float64(at.Y)})
	}
	send(p.tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}

func (p *phone) put(finger int, at image.Point) {
	kind := input.DispatchTouchEventTypeTouchStart
	if was, down := p.fingers[finger]; down && was == at {
		return
	} else if down {
		kind = input.DispatchTouchEventTypeTouchMove
	}
	p.fingers[finger] = at
	p.touch(kind, p.fingers)
}

func (p *phone) lift(finger int) {
	if at, down := p.fingers[finger]; down {
		delete(p.fingers, finger)
		p.touch(input.DispatchTouchEventTypeTouchEnd, map[int]image.Point{finger: at})
	}
}

// tapAt is over before the game's next update, as a quick one on a busy phone is.
func (p *phone) tapAt(at image.Point) {
	p.put(9, at)
	p.lift(9)
	p.step(25)
}

func (p *phone) inView(x, y int) image.Point {
	return p.picture.Min.Add(image.Pt(x*p.picture.Dx()/320, y*p.picture.Dy()/180))
}

func (p *phone) play(lines []string) {
	p.put(1, p.stick)
	p.step(1)
	for _, line := range lines {
		count, held, _ := strings.Cut(line+" ", " ")
		ticks, err := strconv.Atoi(count)
		check(p.t, err)
		p.put(1, p.stick.Add(image.Pt(24*(strings.Count(held, "x=1 ")-strings.Count(held, "x=-1 ")), 0)))
		if strings.Contains(held, "jump") {
			p.put(2, p.jump)
		} else {
			p.lift(2)
		}
		p.step(ticks)
	}
	p.lift(1)
	p.lift(2)
}

func TestALevelIsWonByTouchOnAPhoneEitherWayUp(t *testing.T) {
	t.Parallel()
	notch, bar := new(int64(47)), new(int64(21))
	for name, c := range map[string]struct {
		size   image.Point
		unsafe emulation.SafeAreaInsets
		phone  phone
	}{
		"portrait": {image.Pt(390, 844), emulation.SafeAreaInsets{Top: notch, Bottom: bar}, phone{
			picture: image.Rect(0, 95, 390, 314), stick: image.Pt(90, 660), jump: image.Pt(325, 690), pause: image.Pt(348, 356),
			viewer: image.Pt(105, 428), more: image.Pt(284, 368), export: image.Pt(105, 591),
		}},
		"landscape": {image.Pt(844, 390), emulation.SafeAreaInsets{Left: notch, Right: notch, Bottom: bar}, phone{
			picture: image.Rect(75, 0, 768, 390), stick: image.Pt(95, 320), jump: image.Pt(758, 330), pause: image.Pt(772, 30),
			viewer: image.Pt(580, 368), more: image.Pt(510, 368), export: image.Pt(426, 368),
		}},
	} {
		t.Run(name, func(t *testing.T) {
			p := &c.phone
			p.tab, p.fingers = newTab(t), map[int]image.Point{}
			p.do(chromedp.EmulateViewport(int64(c.size.X), int64(c.size.Y), chromedp.EmulateMobile))
			send(p.tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
			send(p.tab, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{Insets: &c.unsafe})
			p.prepare(steppedClock)
			p.visit(serve(t))
			p.eval(fmt.Sprint("window.blind = ", *shots == ""))
			p.step(40)
			p.look(name + "-title")
			p.tapAt(p.inView(160, 103))
			p.step(40)
			p.look(name + "-opening")
			p.tapAt(p.inView(50, 50))

			// A finger that the system takes away must not run on into the spikes.
			p.put(1, p.stick)
			p.step(1)
			p.put(1, p.stick.Add(image.Pt(24, 0)))
			p.step(5)
			p.look(name + "-play")
			clear(p.fingers)
			p.touch(input.DispatchTouchEventTypeTouchCancel, nil)
			p.step(130)
			p.tapAt(p.pause)
			p.look(name + "-pause")
			p.tapAt(p.inView(80, 102)) // Retry.

			p.play(demo(t, firstLevel).Inputs)
			p.step(60)
			p.look(name + "-results")
			p.tapAt(p.viewer)
			p.look(name + "-viewer")
			p.tapAt(p.more)
			p.look(name + "-more")
			run := p.download(func() { p.tapAt(p.export) })
			if got := p.verify(run).Outcome; got.Kind != "goal" {
				t.Errorf("the run ends %+v", got)
			}
			if saved := p.eval(`localStorage["oncemore/progress.json"]`); !strings.Contains(saved, `"deaths": 0`) {
				t.Errorf("the progress is %s", saved)
			}
		})
	}
}
