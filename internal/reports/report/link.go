package report

import (
	"bytes"
	"cmp"
	"compress/flate"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"net/url"

	"example.com/oncemore/replay"
)

// Links is how one game's replays go in the fragment of a URL, so that no server
// has to keep anything. A fragment is its version and then the brief form of the
// replay: compact JSON, compressed and in URL-safe base64.
type Links struct {
	// Dictionary is text that the game's replays have in common, which a link then
	// need not carry. Old links need the same dictionary to open, so it can never change.
	Dictionary string
}

// The versions of a link.
const (
	deflated       = "r1."
	withDictionary = "r2." // The checksums of zlib also detect a damaged link.
)

// commonDictionary is the part of the dictionary that every game has. It can never change either.
const commonDictionary = `"marks":["slowed","taken over","recovered"],"expect":{"kind":"goal"},` +
	`{"kind":"crash","message":"the game hung runtime error: index out of range [] with length ","in":"step","stack":[` +
	`"windows/amd64"},"darwin/arm64"},"js/wasm"},{"kind":"stopped",` +
	`{"format":1,"game":{"name":"","version":"1.0.0","rules":1,"platform":"linux/amd64"},"date":"2027-01-01T00:00:00Z",` +
	`"note":"","outcome":{"kind":"death","tick":1,"cause":"","place":""},"seed":"1","setup":{},"inputs":["],"checks":{"hash":"","digest":""}}`

func (l Links) dictionary() []byte { return []byte(commonDictionary + l.Dictionary) }

// The limits of a link. Browsers take URLs of about twice maxFragment.
const (
	maxFragment = 1 << 20
	maxInflated = 8 << 20
	// ChatLimit is the length of the longest message that some chats take.
	ChatLimit = 2000
)

var (
	errTooLong    = errors.New("it is too long for a link: send the file")
	errDamaged    = errors.New("the link is damaged or cut off: copy the whole of it again, or ask for the file")
	errNoFragment = errors.New("there is no replay in this address: it is cut off before or in its # part, or leads to a file that you must download first")
)

// MakeLink returns the link to r in the web build at base.
func MakeLink[S any, W replay.World[W]](game *replay.Game[S, W], l Links, base string, r *replay.Replay[S]) (string, error) {
	file, err := game.Encode(game.Brief(r))
	if err != nil {
		return "", err
	}
	return l.To(base, file)
}

// To returns the link that holds a JSON file.
func (l Links) To(base string, file []byte) (string, error) {
	address, err := url.Parse(base)
	if err != nil {
		return "", err
	}
	var compact bytes.Buffer
	if err := json.Compact(&compact, file); err != nil {
		return "", err
	}
	if compact.Len() > maxInflated {
		return "", errTooLong
	}
	packed, err := l.compress(compact.Bytes())
	if err != nil {
		return "", err
	}
	// The extra zero makes a link end in A, and never in the - or _ that a chat would cut off.
	address.Fragment = withDictionary + base64.RawURLEncoding.EncodeToString(append(packed, 0))
	if len(address.Fragment) > maxFragment {
		return "", errTooLong
	}
	return address.String(), nil
}

func (l Links) compress(text []byte) ([]byte, error) {
	level := zlib.BestCompression
	if len(text) > 64<<10 { // The best compression would take seconds, and the link is long anyway.
		level = zlib.DefaultCompression
	}
	var packed bytes.Buffer
	packer, _ := zlib.NewWriterLevelDict(&packed, level, l.dictionary()) // Only an invalid level is an error.
	_, err := packer.Write(text)
	err = cmp.Or(err, packer.Close())
	return packed.Bytes(), err
}

// findIn returns a report for each distinct link in an unwrapped text. It keeps only their compressed bytes.
func (l Links) findIn(text []byte, name string, b *budget) (found []Report, _ error) {
	seen, count := map[uint64]bool{}, 0
	var hash maphash.Hash
	for version, letters := range linksIn(text) {
		count++
		if count > maxPerText {
			return nil, errTooMany
		}
		hash.Reset()
		packed, err := l.measure(version, letters, &hash, b)
		if over := cmp.Or(b.spendOnPart(name), b.spend(streamCost)); over != nil {
			return nil, over
		}
		switch {
		case err != nil:
			found = append(found, Report{Name: name, err: err})
		case !seen[hash.Sum64()]:
			seen[hash.Sum64()] = true
			found = append(found, Report{Name: name, open: func(*budget) (io.ReadCloser, error) {
				return l.inflater(version, bytes.NewReader(packed))
			}})
		}
	}
	return found, nil
}

// measure inflates one link into to, and returns its compressed stream without the words that followed it.
func (l Links) measure(version string, letters []byte, to io.Writer, b *budget) (packed []byte, _ error) {
	if len(version)+len(letters) > maxFragment {
		return nil, fmt.Errorf("the link is longer than the limit of %d MiB", maxFragment>>20)
	}
	packed, _ = base64.RawURLEncoding.AppendDecode(nil, letters) // Only a surplus last letter can fail, and the bytes before it are still returned.
	rest := bytes.NewReader(packed)
	text, err := l.inflater(version, rest)
	if err != nil {
		return nil, err
	}
	size, err := io.CopyBuffer(to, io.LimitReader(b.meter(text, 1), maxInflated+1), make([]byte, 4<<10))
	packed = bytes.Clone(packed[:len(packed)-rest.Len()])
	err = cmp.Or(b.spend(packedWeight*int64(len(packed))), err)
	switch {
	case err != nil:
		return nil, errDamaged
	case size > maxInflated:
		return nil, fmt.Errorf("the link unpacks to more than the limit of %d MiB", maxInflated>>20)
	}
	return packed, nil
}

func (l Links) inflater(version string, packed *bytes.Reader) (io.ReadCloser, error) {
	switch version {
	case deflated:
		return flate.NewReader(packed), nil
	case withDictionary:
	default:
		return nil, errors.New("the link is from a newer version of the game")
	}
	text, err := zlib.NewReaderDict(packed, l.dictionary())
	switch {
	case errors.Is(err, zlib.ErrDictionary):
		return nil, errors.New("the link is damaged, or is of another game")
	case err != nil:
		return nil, errDamaged
	}
	return text, nil
}
