package replay

import (
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/oncemore/internal/base/textfile"
)

// storedState is the world's fields at one tick. Fields that are 0 are left out.
type storedState struct {
	Tick   int          `json:"tick"`
	Fields sortedFields `json:"fields"`
}

// stateOf returns the state of a world that is at a tick.
func stateOf[W World[W]](w W, tick int) storedState { return new(fieldReader).store(w.State, tick) }

// store returns the state that report gives.
func (r *fieldReader) store(report func(*State), tick int) storedState {
	fields := r.read(report)
	kept := make([]Field, 0, usualFields)
	for _, i := range r.byName {
		if fields[i].Value != (Value{}) {
			kept = append(kept, fields[i])
		}
	}
	return storedState{tick, append(sortedFields{}, kept...)}
}

func (s storedState) equals(other storedState) bool { return slices.Equal(s.Fields, other.Fields) }

// differences lists the fields in which other differs from s, sorted by name.
func (s storedState) differences(other storedState) []Difference {
	recorded, replayed := s.Fields.byName(), other.Fields.byName()
	list := []Difference{}
	for _, f := range sortFields(slices.Concat(s.Fields, other.Fields)) {
		if recorded[f.Name] != replayed[f.Name] {
			list = append(list, Difference{f.Name, s.Tick, recorded[f.Name], replayed[f.Name]})
		}
	}
	return list
}

// sortedFields are in order of name, and are an object in a file. A long replay has thousands, and
// as maps they would take a tenth of the time of verifying it.
type sortedFields []Field

// sortFields returns a new list, and overwrites fields. Of two with one name, the later counts.
func sortFields(fields []Field) sortedFields {
	slices.SortStableFunc(fields, func(a, b Field) int { return strings.Compare(a.Name, b.Name) })
	sorted := make(sortedFields, 0, len(fields))
	for i, f := range fields {
		if i+1 == len(fields) || f.Name != fields[i+1].Name {
			sorted = append(sorted, f)
		}
	}
	return sorted
}

func (fields sortedFields) byName() map[string]Value {
	values := make(map[string]Value, len(fields))
	for _, f := range fields {
		values[f.Name] = f.Value
	}
	return values
}

func (fields sortedFields) MarshalJSON() ([]byte, error) { return textfile.Compact(fields.byName()) }

// UnmarshalJSONFrom adds to the fields, as it would to a map.
func (fields *sortedFields) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	if decoder.PeekKind() != '{' {
		*fields = nil
		return json.UnmarshalDecode(decoder, new(map[string]Value)) // It accepts null, and describes anything else.
	}
	all := append(make([]Field, 0, usualFields), *fields...)
	_, err := decoder.ReadToken()
	for err == nil {
		var key jsontext.Token
		key, err = decoder.ReadToken()
		if err != nil || key.Kind() == '}' {
			break
		}
		f := Field{Name: key.String()}
		var value jsontext.Value
		value, err = decoder.ReadValue()
		if err == nil {
			err = f.Value.UnmarshalJSON(value)
		}
		all = append(all, f)
	}
	*fields = sortFields(all)
	return err
}
