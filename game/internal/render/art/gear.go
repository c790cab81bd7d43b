package art

// Gear is the shape of a toothed wheel round 0,0. Lengths are in pixels.
type Gear struct {
	Radius, Depth int // to the tips of the teeth, and from there to their roots
	Teeth         int
	Spokes, Rim   int // a gear with no spokes is solid
}

// Covers reports whether the pixel x, y is part of g when it is turned by angle.
func (g Gear) Covers(x, y, angle int) bool {
	root := g.Radius - g.Depth
	switch {
	case !Within(x, y, g.Radius):
		return false
	case !Within(x, y, root):
		// A tooth is wider at its root than at its tip. pitch is the distance between two teeth.
		const pitch, tip, slope = 256, 44, 36
		off := Abs(Mod((Angle(2*x+1, 2*y+1)-angle)*g.Teeth, Turn)*pitch/Turn - pitch/2)
		return off < tip+slope && Within(x, y, g.Radius-max(0, off-tip)*g.Depth/slope)
	case g.Spokes == 0 || !Within(x, y, root-g.Rim):
		return true
	case Within(x, y, g.Rim*2):
		return !Within(x, y, g.Rim*2/3)
	}
	between := Turn / g.Spokes
	spoke := angle + Div(Angle(2*x+1, 2*y+1)-angle+between/2, between)*between
	const precision = 64
	return Abs(Sin(spoke, (2*x+1)*precision)-Cos(spoke, (2*y+1)*precision)) < g.Rim*precision
}
