package level

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/oncemore/internal/base/textfile"
)

// maxKeys is far more keys than any object of a level has.
const maxKeys = 256

// object reads the keys of one JSON object, and knows which were never asked
// for. It keeps its first error, so that a reader can check once, at finish.
type object struct {
	strict  bool // an unknown key is an error
	keys    []string
	values  [][]byte
	known   []string
	missing string
	err     error
}

// readObject splits data, which is valid JSON, into its keys and values.
func readObject(data []byte, strict bool) *object {
	o := &object{strict: strict}
	if !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		o.err = errors.New("expected an object in { }")
		return o
	}
	for key, value := range textfile.Members(data) {
		if slices.Contains(o.keys, key) {
			o.err = fmt.Errorf("the key %.40q is there twice: keep one", key)
			break
		}
		if len(o.keys) == maxKeys {
			o.err = fmt.Errorf("more than the limit of %d keys", maxKeys)
			break
		}
		o.keys, o.values = append(o.keys, key), append(o.values, value)
	}
	return o
}

// optional decodes key into value, which stays as it is if the key is absent or null.
func (o *object) optional(key string, value any) bool {
	o.known = append(o.known, key)
	i := slices.Index(o.keys, key)
	if i < 0 || string(o.values[i]) == "null" {
		return false
	}
	if o.err == nil {
		o.err = textfile.At(key, textfile.DecodeValue(o.values[i], value))
	}
	return true
}

// required decodes a key that must be there.
func (o *object) required(key string, value any) {
	found := o.optional(key, value)
	if !found && o.missing == "" {
		o.missing = key
	}
}

// finish returns the first fault. An unknown key comes before a missing one,
// since it is probably that key, misspelt.
func (o *object) finish() error {
	if o.err != nil {
		return o.err
	}
	for _, key := range o.keys {
		if o.strict && !slices.Contains(o.known, key) {
			return fmt.Errorf("unknown key %.40q; the keys here are %s", key, strings.Join(o.known, ", "))
		}
	}
	if o.missing != "" {
		return errMissing(o.missing)
	}
	return nil
}

func errMissing(key string) error { return fmt.Errorf("the key %q is missing", key) }
