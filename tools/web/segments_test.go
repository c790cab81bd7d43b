package main

import (
	"strings"
	"testing"
)

// moduleWith puts a data section between two others, with its length padded as Go's linker pads it.
func moduleWith(data string) []byte {
	return []byte(sectionsBefore + "\x0b" + string([]byte{0x80 | byte(len(data))}) + "\x80\x80\x80\x00" + data + sectionAfter)
}

const (
	sectionsBefore = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x0b"
	sectionAfter   = "\x00\x02\x01z"
)

func TestJoinedSegmentsFillTheSameMemory(t *testing.T) {
	got, err := joinSegments(moduleWith("\x02" + "\x00\x41\xc8\x01\x0b\x01c" + "\x00\x41\x03\x0b\x02ab")) // At 200 and at 3.
	memory := "\x00\x00\x00ab" + strings.Repeat("\x00", 195) + "c"
	want := sectionsBefore + "\x0b\xd0\x01" + "\x01\x00\x41\x00\x0b\xc9\x01" + memory + sectionAfter
	if err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestDataThatCannotBeJoinedIsRefused(t *testing.T) {
	for name, module := range map[string][]byte{
		"no data":           []byte(sectionsBefore),
		"a passive segment": moduleWith("\x01" + "\x01\x02ab"),
	} {
		if _, err := joinSegments(module); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}
