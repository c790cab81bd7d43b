package replay_test

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// reflected is a world that holds anything, and does nothing.
type reflected[T any] struct{ value T }

func (*reflected[T]) Step(input.Frame)        {}
func (w *reflected[T]) Clone() *reflected[T]  { return replay.Copy(w) }
func (w *reflected[T]) State(s *replay.State) { s.Reflect("", w.value) }
func (*reflected[T]) Ending() replay.Ending   { return replay.Ending{} }

func holding[T any](value T) *replay.Game[struct{}, *reflected[T]] {
	return &replay.Game[struct{}, *reflected[T]]{Name: "toy", Rules: 1,
		Start: func(struct{}, uint64, int) (*reflected[T], error) { return &reflected[T]{value}, nil },
	}
}

func fieldsOf[T any](value T) string {
	var words []string
	for _, f := range replay.Fields(&reflected[T]{value}) {
		words = append(words, fmt.Sprintf("%s=%s", f.Name, f.Value))
	}
	return strings.Join(words, " ")
}

type beast struct {
	name string
	at   image.Point
	prey *beast
}

type zoo struct {
	beasts  []beast
	chosen  *beast // one of beasts
	tail    []beast
	grid    [3][]uint8
	food    map[image.Point][]int
	keeper  any
	heat    float32
	pcg     rand.PCG
	random  *rand.Rand
	keys    input.Tracker
	last    input.Frame
	picture *image.Gray `replay:"-"`
}

func newZoo() *zoo {
	z := &zoo{
		beasts: []beast{{name: "owl"}, {name: "fox", at: image.Pt(1, -2)}}, food: map[image.Point][]int{{1, 1}: {5}, {2, 2}: nil},
		keeper: &image.Point{7, 8}, heat: 0.1, pcg: *rand.NewPCG(1, 2), random: rand.New(rand.NewPCG(3, 4)), picture: &image.Gray{},
	}
	z.chosen, z.tail, z.grid = &z.beasts[1], z.beasts[1:], [3][]uint8{{1, 2, 3}, {4, 5}, {6, 7, 8, 9}}
	z.beasts[0].prey = &z.beasts[0]
	z.last = z.last.WithButton(1, true).WithAxis(2, -50).WithPointer(1, image.Pt(3, 4), true)
	z.keys.Step(z.last)
	return z
}

var zooChanges = map[string]func(*zoo){
	"an element":          func(z *zoo) { z.beasts[0].name = "bat" },
	"through a pointer":   func(z *zoo) { z.chosen.at.X++ },
	"a length":            func(z *zoo) { z.tail = nil },
	"a cell":              func(z *zoo) { z.grid[2][3]++ },
	"the length of a row": func(z *zoo) { z.grid[0], z.grid[1] = []uint8{1, 2}, []uint8{3, 4, 5} },
	"a slice in a map":    func(z *zoo) { z.food[image.Pt(1, 1)][0]++ },
	"a key":               func(z *zoo) { delete(z.food, image.Pt(2, 2)); z.food[image.Pt(3, 3)] = nil },
	"inside an interface": func(z *zoo) { z.keeper.(*image.Point).Y++ },
	"a float":             func(z *zoo) { z.heat = math.Nextafter32(z.heat, 1) },
	"a generator":         func(z *zoo) { z.pcg.Uint64() },
	"a rand.Rand":         func(z *zoo) { z.random.IntN(6) },
	"a tracker":           func(z *zoo) { z.keys.Step(z.last) },
	"a tracker's pointer": func(z *zoo) {
		z.keys = input.Tracker{}
		z.keys.Step(z.last.WithPointer(1, image.Pt(3, 4), false))
	},
	"a frame": func(z *zoo) { z.last = z.last.WithPointer(1, image.Pt(3, 4), false) },
}

func hashOfWorld[T any](value T) replay.Hash {
	return ok(holding(value).Run(struct{}{}, 1, nil)).Hash()
}

func TestACopySharesNothingAndEveryChangeShowsInTheHash(t *testing.T) {
	for name, change := range zooChanges {
		original := newZoo()
		copied := replay.Copy(original)
		if !reflect.DeepEqual(copied, original) || hashOfWorld(copied) != hashOfWorld(original) {
			t.Fatalf("the copy is %+v", copied)
		}
		change(copied)
		if !reflect.DeepEqual(original, newZoo()) || hashOfWorld(copied) == hashOfWorld(original) {
			t.Errorf("a change of %s reached the original, or missed the hash", name)
		}
	}
}

func TestACopysPointersLeadToEachOtherAsTheyDid(t *testing.T) {
	original := newZoo()
	z := replay.Copy(original)
	if z.chosen != &z.beasts[1] || &z.tail[0] != z.chosen || z.beasts[0].prey != &z.beasts[0] || z.picture != original.picture {
		t.Errorf("the copy is %+v", z)
	}

	line := []int{1, 2, 3, 4}
	parts := replay.Copy([][]int{line[:3:3], line[1:], line[1:1]})
	parts[0][2], parts[2] = 7, append(parts[2], 8)[:3]
	if fmt.Sprint(line, parts) != "[1 2 3 4] [[1 8 7] [8 7 4] [8 7 4]]" {
		t.Errorf("the array is %v, and the copies of its slices %v", line, parts)
	}

	set := replay.Copy(struct {
		a  *int
		in map[*int]bool
	}{&line[0], map[*int]bool{&line[0]: true}})
	if !set.in[set.a] || set.a == &line[0] {
		t.Error("a pointer is no longer the key that it was")
	}
}

func TestAPointerIntoASharedTableReportsWhatItsCopyDoes(t *testing.T) {
	owl := &beast{name: "owl"}
	if one, two := fieldsOf([2]*beast{owl, owl}), fieldsOf([2]*beast{replay.Copy(owl), owl}); one != two {
		t.Errorf("%s\nis not\n%s", one, two)
	}
}

func TestATypeIsNamedWithoutItsPackagesWhichATestWouldChange(t *testing.T) {
	if got := fieldsOf(struct{ a any }{&reflected[map[image.Point]beast]{}}); got != "a.type=*reflected[map[Point]beast] a.value.len=0" {
		t.Errorf("it reports %s", got)
	}
}

// Games' stored replays hold these names and this hash.
func TestWhatReflectionReportsNeverChanges(t *testing.T) {
	const want = "beasts.len=2 beasts[0].name=owl beasts[0].at.X=0 beasts[0].at.Y=0 beasts[0].prey.name=owl beasts[0].prey.at.X=0 beasts[0].prey.at.Y=0 " +
		"beasts[0].prey.prey.ref=2 beasts[1].name=fox beasts[1].at.X=1 beasts[1].at.Y=-2 beasts[1].prey=nil " +
		"chosen.name=fox chosen.at.X=1 chosen.at.Y=-2 chosen.prey=nil tail.len=1 tail[0].name=fox tail[0].at.X=1 tail[0].at.Y=-2 tail[0].prey=nil " +
		"grid=3d1260b3e47f639e food.len=2 food[(2,2)].len=0 food[(1,1)].len=1 food[(1,1)][0]=5 keeper.type=*Point keeper.X=7 keeper.Y=8 " +
		"heat=0.1 pcg=5a73d7e0f5bbb201 random=07651529638d0326 keys=25ccf7d452a22780 last=47c53ba732c4c271 410eb717b68df7c1"
	if got := fmt.Sprint(fieldsOf(newZoo()), " ", hashOfWorld(newZoo())); got != want {
		t.Errorf("it reports\n%s", got)
	}
}

func TestAWorldOfTooManySharedPointersIsRefusedAtTheStart(t *testing.T) {
	type fork struct{ left, right *fork }
	top := &fork{}
	for range 40 {
		top = &fork{top, top}
	}
	if err := second(holding(top).Run(struct{}{}, 1, nil)); err == nil || !strings.Contains(err.Error(), "limit of 100000 pointers") {
		t.Errorf("got %v", err)
	}
}

func second[T any](_ T, err error) error { return err }

// reporter reports through the generic functions.
type reporter struct{ report func(*replay.State) }

func (*reporter) Step(input.Frame)        {}
func (n *reporter) Clone() *reporter      { return n }
func (n *reporter) State(s *replay.State) { n.report(s) }
func (*reporter) Ending() replay.Ending   { return replay.Ending{} }

func reporting(report func(*replay.State)) *replay.Game[struct{}, *reporter] {
	return &replay.Game[struct{}, *reporter]{Name: "toy", Rules: 1, Start: func(struct{}, uint64, int) (*reporter, error) { return &reporter{report}, nil }}
}

func TestAnyNumberIsWrittenAsItIsAndReadBackExactly(t *testing.T) {
	type metres float32
	for want, report := range map[string]func(*replay.State){
		`-128`:                   func(s *replay.State) { replay.Int(s, "n", int8(-128)) },
		`-2147483648`:            func(s *replay.State) { replay.Int(s, "n", int64(math.MinInt32)) },
		`"2147483648"`:           func(s *replay.State) { replay.Int(s, "n", uint32(1<<31)) },
		`"-9223372036854775808"`: func(s *replay.State) { replay.Int(s, "n", int64(math.MinInt64)) },
		`"18446744073709551615"`: func(s *replay.State) { replay.Int(s, "n", uint64(math.MaxUint64)) },
		`0.5`:                    func(s *replay.State) { replay.Float(s, "n", 0.5) },
		`0.1`:                    func(s *replay.State) { replay.Float(s, "n", metres(0.1)) },
		`3`:                      func(s *replay.State) { replay.Float(s, "n", 3.0) },
		`1e-07`:                  func(s *replay.State) { replay.Float(s, "n", 1e-7) },
		`2147483600`:             func(s *replay.State) { replay.Float(s, "n", float32(1<<31)) },
		`"NaN"`:                  func(s *replay.State) { replay.Float(s, "n", math.NaN()) },
		`"-Inf"`:                 func(s *replay.State) { replay.Float(s, "n", math.Inf(-1)) },
	} {
		game := reporting(report)
		file := ok(game.Encode(ok(game.Run(struct{}{}, 1, nil))))
		if !bytes.Contains(file, []byte(`"n":`+want+"}")) {
			t.Errorf("there is no %s in\n%s", want, file)
		}
		respelled := bytes.ReplaceAll(file, []byte("1e-07"), []byte("0.0000001"))
		if result := ok(game.Verify(ok(game.Decode(bytes.NewReader(respelled))))); !result.Exact() || result.Edited {
			t.Errorf("%s comes back as %+v", want, result)
		}
	}
}

func TestDroppingACastKeepsOldReplaysExact(t *testing.T) {
	old := ok(reporting(func(s *replay.State) { s.Int("n", -5) }).Run(struct{}{}, 1, nil))
	if result := ok(reporting(func(s *replay.State) { replay.Int(s, "n", -5) }).Verify(old)); !result.Exact() {
		t.Errorf("it gives %+v", result)
	}
}
