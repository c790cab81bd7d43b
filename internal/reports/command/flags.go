package command

import (
	"errors"
	"net/url"
	"strconv"

	"example.com/oncemore/replay"
)

// SeedFlag is always decimal, as in a replay. The usual flag would read 010 as eight.
type SeedFlag uint64

// Set implements pflag.Value.
func (s *SeedFlag) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return errors.New("a seed is a decimal number from 0 to 18446744073709551615")
	}
	*s = SeedFlag(n)
	return nil
}

func (s *SeedFlag) String() string { return strconv.FormatUint(uint64(*s), 10) }

// Type implements pflag.Value.
func (*SeedFlag) Type() string { return "number" }

// expectFlag is the kind of ending that a replay should have.
type expectFlag replay.Kind

func (e *expectFlag) Set(text string) error {
	switch kind := replay.Kind(text); kind {
	case replay.Death, replay.Goal, replay.Stopped, replay.Crash:
		*e = expectFlag(kind)
		return nil
	default:
		return errors.New("an ending is death, goal, stopped or crash; stopped means alive when the inputs run out")
	}
}

func (e *expectFlag) String() string { return string(*e) }

func (*expectFlag) Type() string { return "kind" }

// or returns the flag's ending if the flag was given, and otherwise the file's own.
func (e expectFlag) or(own replay.Ending) replay.Ending {
	if e == "" {
		return own
	}
	return replay.Ending{Kind: replay.Kind(e)}
}

// BaseFlag is the address of the web build.
type BaseFlag string

// Set implements pflag.Value.
func (b *BaseFlag) Set(text string) error {
	site, err := url.Parse(text)
	if err != nil || site.Host == "" || site.Scheme != "http" && site.Scheme != "https" {
		return errors.New("it is not a web address such as http://localhost:8080/")
	}
	*b = BaseFlag(site.String())
	return nil
}

func (b *BaseFlag) String() string { return string(*b) }

// Type implements pflag.Value.
func (*BaseFlag) Type() string { return "URL" }
