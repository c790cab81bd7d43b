package player

// Box is a rectangle of whole pixels. Y grows downwards.
type Box struct{ X, Y, W, H int32 }

// Right returns the first column past b.
func (b Box) Right() int32 { return b.X + b.W }

// Bottom returns the first row below b.
func (b Box) Bottom() int32 { return b.Y + b.H }

// Moved returns b shifted by dx and dy.
func (b Box) Moved(dx, dy int32) Box { return Box{b.X + dx, b.Y + dy, b.W, b.H} }

// Overlaps reports whether b and o share a pixel.
func (b Box) Overlaps(o Box) bool {
	return b.X < o.X+o.W && o.X < b.X+b.W && b.Y < o.Y+o.H && o.Y < b.Y+b.H
}

// Room is all that the controller knows of the world.
type Room interface {
	// Solid reports whether b overlaps anything solid.
	Solid(b Box) bool
	// Floor reports whether something holds b up: a solid, or the top of a
	// one-way platform, directly below it.
	Floor(b Box) bool
}
