package art

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestLineInVisitsJustThePointsOfTheLineThatAreInside(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	point := func() image.Point { return image.Pt(random.IntN(60)-30, random.IntN(60)-30) }
	for range 20_000 {
		a, b, r, spacing := point(), point(), image.Rectangle{point(), point()}.Canon(), 1+random.IntN(4)
		var got, want []image.Point
		LineIn(r, a, b, spacing, func(p image.Point) { got = append(got, p) })
		d := b.Sub(a)
		length := max(Abs(d.X), Abs(d.Y), 1)
		for i := 0; i <= length; i += spacing {
			if p := a.Add(image.Pt(Div(2*d.X*i+length, 2*length), Div(2*d.Y*i+length, 2*length))); p.In(r) {
				want = append(want, p)
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("from %v to %v in %v, %d apart: got %v, want %v", a, b, r, spacing, got, want)
		}
	}
}
