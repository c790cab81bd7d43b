package level

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"example.com/oncemore/internal/textfile"
)

// Read reads and validates a level file, and fills in every default. A key that
// it does not know is an error, since it is most likely a typo.
func Read(from io.Reader) (Level, error) {
	data, err := textfile.Read(from)
	if err != nil {
		return Level{}, err
	}
	if bytes.ContainsRune(data, 0) || !utf8.Valid(data) {
		return Level{}, errors.New("not UTF-8 text: save the file as UTF-8, or as UTF-16 with a byte-order mark")
	}
	if err := checkSize(data); err != nil {
		return Level{}, err
	}
	var found struct {
		Inputs json.RawMessage `json:"inputs,case:strict"`
		Rows   json.RawMessage `json:"rows,case:strict"`
	}
	if err := textfile.Decode(data, &found); err != nil {
		return Level{}, err
	}
	if found.Inputs != nil && found.Rows == nil {
		return Level{}, errors.New("this is a replay, not a level: its level is under setup.level")
	}
	l, err := decodeLevel(data, true)
	if err != nil {
		return Level{}, err
	}
	return l, l.Validate()
}

// UnmarshalJSON reads the level inside a replay, where a key that it does not
// know changes nothing.
func (l *Level) UnmarshalJSON(data []byte) error {
	err := checkSize(data)
	if err == nil {
		*l, err = decodeLevel(data, false)
	}
	return textfile.At("level", err)
}

// checkSize refuses, before any parsing, what is too large to be a level.
func checkSize(data []byte) error {
	// The largest valid one has under 1 MiB, and about 40,000 values.
	return textfile.CheckLimits(data, textfile.Size{Bytes: 2 << 20, Values: 100_000}, nil)
}

func decodeLevel(data []byte, strict bool) (Level, error) {
	var l Level
	var entities, signs []json.RawMessage
	o := readObject(data, strict)
	o.optional("format", &l.Format)
	if o.err == nil && l.Format > Format {
		return l, formatError(l.Format)
	}
	o.optional("$schema", new(string)) // For editors.
	o.optional("name", &l.Name)
	o.optional("area", &l.Area)
	o.optional("rows", &l.Rows)
	o.optional("entities", &entities)
	o.optional("signs", &signs)
	if err := o.finish(); err != nil {
		return l, err
	}
	if len(entities) > MaxEntities {
		return l, errTooManyEntities(len(entities))
	}
	if len(signs) > maxSigns {
		return l, errTooManySigns(len(signs))
	}
	l.Area = cmp.Or(l.Area, Garden)
	l.Entities, l.Signs = make([]Entity, len(entities)), make([]Sign, len(signs))
	kinds := Kinds()
	for i, data := range entities {
		if err := l.Entities[i].decode(readObject(data, strict), kinds); err != nil {
			return l, textfile.At(fmt.Sprintf("entities[%d]", i), err)
		}
	}
	for i, data := range signs {
		o := readObject(data, strict)
		o.required("x", &l.Signs[i].X)
		o.required("y", &l.Signs[i].Y)
		o.required("text", &l.Signs[i].Text)
		if err := o.finish(); err != nil {
			return l, textfile.At(fmt.Sprintf("signs[%d]", i), err)
		}
	}
	return l, nil
}

func (e *Entity) decode(o *object, kinds []KindInfo) error {
	o.required("kind", &e.Kind)
	if o.err != nil || o.missing != "" {
		return cmp.Or(o.err, errMissing(o.missing))
	}
	s, err := infoIn(kinds, e.Kind)
	if err != nil {
		return err
	}
	o.required("x", &e.X)
	o.required("y", &e.Y)
	for _, n := range s.numbers {
		*n.in(e) = n.fallback
		o.optional(n.key, n.in(e))
	}
	if s.facings != nil {
		e.Facing = s.facings[0]
		o.optional("facing", &e.Facing)
	}
	if s.path {
		var stops [][]int32
		o.optional("path", &stops)
		o.optional("loop", &e.Loop)
		for i, stop := range stops {
			if len(stop) != 2 {
				return cmp.Or(o.err, textfile.Errorf(fmt.Sprintf("path[%d]", i), "a stop is a cell, as in [12, 5]"))
			}
			e.Path = append(e.Path, Cell{stop[0], stop[1]})
		}
	}
	return o.finish()
}

// MarshalJSON writes the keys of e's kind, defaults included.
func (e Entity) MarshalJSON() ([]byte, error) {
	s, err := e.Kind.Info()
	if err != nil {
		return nil, err
	}
	data := fmt.Appendf(nil, `{"kind":%q,"x":%d,"y":%d`, e.Kind, e.X, e.Y)
	if s.facings != nil {
		data = fmt.Appendf(data, `,"facing":%q`, e.Facing)
	}
	for _, n := range s.numbers {
		data = fmt.Appendf(data, `,%q:%d`, n.key, *n.in(&e))
	}
	if s.path {
		data = append(data, `,"path":[`...)
		for _, stop := range e.Path {
			data = fmt.Appendf(data, "[%v],", stop)
		}
		data = fmt.Appendf(bytes.TrimSuffix(data, []byte(",")), `],"loop":%t`, e.Loop)
	}
	return append(data, '}'), nil
}
