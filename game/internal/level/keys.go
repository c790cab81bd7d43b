package level

// MinWarning is the least notice that a seeded hazard gives: half a second.
const MinWarning = 30

// SpringSpeed is the speed of an ordinary spring, in pixels a second.
const SpringSpeed = 290

// Circuits is the number of circuits. Each joins some plates and gates.
const Circuits = 4

// Number is a numeric key of an entity, with its default and its range.
type Number struct {
	Key               string
	Default, From, To int32
	Unit              Unit
	Means             string // in a few words, for the editor
}

// Unit is what a Number counts.
type Unit int

// The units.
const (
	Cells Unit = iota
	PixelsPerSecond
	Ticks
	Count
)

// In returns the field of e that holds the key's value.
func (n Number) In(e *Entity) *int32 {
	switch n.Key {
	case "width":
		return &e.Width
	case "height":
		return &e.Height
	case "speed":
		return &e.Speed
	case "wait":
		return &e.Wait
	case "offset":
		return &e.Offset
	case "respawn":
		return &e.Respawn
	case "warning":
		return &e.Warning
	case "min_wait":
		return &e.MinWait
	case "max_wait":
		return &e.MaxWait
	case "delay":
		return &e.Delay
	case "circuit":
		return &e.Circuit
	}
	panic("no field of Entity holds the key " + n.Key)
}

// Set gives e the nearest value in range. It adjusts the other of min_wait and max_wait to keep them in order.
func (n Number) Set(e *Entity, value int32) {
	field := n.In(e)
	*field = max(n.From, min(value, n.To))
	if field == &e.MaxWait {
		e.MinWait = min(e.MinWait, e.MaxWait)
	}
	e.MaxWait = max(e.MinWait, e.MaxWait)
}

// Switch is a key of an entity that is true or false, and false by default.
type Switch struct {
	Key   string
	Means string // when it is true, in a few words for the editor
}

// In returns the field of e that holds the key's value.
func (s Switch) In(e *Entity) *bool {
	switch s.Key {
	case "chases":
		return &e.Chases
	case "bridge":
		return &e.Bridge
	}
	panic("no field of Entity holds the key " + s.Key)
}

func width(usual int32) Number { return Number{"width", usual, 1, 64, Cells, "in cells"} }

func height(usual int32) Number { return Number{"height", usual, 1, 64, Cells, "in cells"} }

func circuit() Number {
	return Number{"circuit", 1, 1, Circuits, Count, "a gate needs all the plates of its own"}
}

func speed(usual, highest int32) Number {
	return Number{"speed", usual, 1, highest, PixelsPerSecond, "pixels a second; the player runs at 90"}
}

func wait() Number { return Number{"wait", 0, 0, 3600, Ticks, "how long it rests at each stop"} }

func offset() Number { return Number{"offset", 0, 0, 36000, Ticks, "how far along its path it starts"} }

func respawn() Number { return Number{"respawn", 150, 1, 36000, Ticks, "how long until it is back"} }

func warning(usual, lowest int32) Number {
	return Number{"warning", usual, lowest, 600, Ticks, "how long the player has"}
}

func seededTiming() []Number {
	return []Number{
		{"min_wait", 30, 0, 3600, Ticks, "its shortest rest"},
		{"max_wait", 120, 0, 3600, Ticks, "its longest rest"},
		warning(40, MinWarning),
	}
}
