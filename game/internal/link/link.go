// Package link puts a replay in the fragment of a URL, so that a bug report can
// be a link and no server has to keep anything.
package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"example.com/oncemore/game/internal/world"
)

// prefix versions the fragment. After it comes the brief form of the replay, as
// compact JSON, deflated and in URL-safe base64.
const prefix = "r1."

// The limits of a link. Browsers take URLs of about twice maxFragment.
const (
	maxFragment = 1 << 20
	maxInflated = 8 << 20
)

var anyVersion = regexp.MustCompile(`^r\d+\.`)

// Holds reports whether a fragment is meant to be a replay, of whatever version.
func Holds(fragment string) bool { return anyVersion.MatchString(fragment) }

// Make returns the link to r in the web build at base.
func Make(base string, r *world.Replay) (string, error) {
	game := world.Game()
	data, err := game.Encode(game.Brief(r))
	if err != nil {
		return "", err
	}
	var compact, packed bytes.Buffer
	deflater, _ := flate.NewWriter(&packed, flate.BestCompression) // Only a bad compression level fails.
	if err := json.Compact(&compact, data); err != nil {
		return "", err
	}
	if _, err := deflater.Write(compact.Bytes()); err != nil {
		return "", err
	}
	if err := deflater.Close(); err != nil {
		return "", err
	}
	fragment := prefix + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if compact.Len() > maxInflated || len(fragment) > maxFragment {
		return "", errors.New("the attempt is too long for a link: send the file, or shrink it first")
	}
	base, _, _ = strings.Cut(base, "#")
	return base + "#" + fragment, nil
}

// Open returns the replay in a fragment, given without its #.
func Open(fragment string) (*world.Replay, error) {
	text, known := strings.CutPrefix(fragment, prefix)
	switch {
	case !known:
		return nil, errors.New("the link is from a newer version of the game")
	case len(fragment) > maxFragment:
		return nil, fmt.Errorf("the link is longer than the limit of %d MiB", maxFragment>>20)
	}
	inflater := flate.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(text)))
	data, err := io.ReadAll(io.LimitReader(inflater, maxInflated+1))
	switch {
	case err != nil:
		return nil, errors.New("the link is damaged or cut off: copy the whole of it again")
	case len(data) > maxInflated:
		return nil, fmt.Errorf("the link unpacks to more than the limit of %d MiB", maxInflated>>20)
	}
	r, err := world.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the link does not hold a usable replay: %w", err)
	}
	return r, nil
}
