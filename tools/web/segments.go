package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// The parts of WebAssembly's binary format that Go's linker uses for data.
const (
	headerBytes  = 8
	dataSection  = 11
	beforeOffset = "\x00\x41" // The segment is for memory 0, at the i32.const that follows.
	afterOffset  = "\x0b"
)

// joinSegments returns a module that starts with the same memory, from one data segment. Go's linker leaves out
// each run of zeros by starting a new segment, and their 100,000 addresses compress far worse than the zeros do.
func joinSegments(module []byte) ([]byte, error) {
	for r := bytes.NewBuffer(module[headerBytes:]); r.Len() > 0; {
		before := module[:len(module)-r.Len()]
		if id, section := readNumber(r), r.Next(readNumber(r)); id == dataSection {
			memory, err := readMemory(bytes.NewBuffer(section))
			const oneSegmentAtZero = "\x01" + beforeOffset + "\x00" + afterOffset
			section = append([]byte(oneSegmentAtZero), withLength(memory)...)
			return slices.Concat(before, []byte{dataSection}, withLength(section), r.Bytes()), err
		}
	}
	return nil, errors.New("the compiled game has no data section")
}

// readMemory returns the memory that a data section fills, from address 0.
func readMemory(r *bytes.Buffer) ([]byte, error) {
	var memory []byte
	for range readNumber(r) {
		before, offset, after := r.Next(len(beforeOffset)), readNumber(r), r.Next(len(afterOffset))
		if string(before) != beforeOffset || string(after) != afterOffset {
			return nil, errors.New("this version of Go writes a kind of data segment that tools/web cannot join")
		}
		data := r.Next(readNumber(r))
		memory = append(memory, make([]byte, max(0, offset+len(data)-len(memory)))...)
		copy(memory[offset:], data) // The segments are not in order.
	}
	return memory, nil
}

// readNumber reads a LEB128 number that is not negative.
func readNumber(r *bytes.Buffer) int {
	number, _ := binary.ReadUvarint(r) // The linker has only just written the module, so it is whole.
	return int(number)
}

func withLength(data []byte) []byte {
	return append(binary.AppendUvarint(nil, uint64(len(data))), data...)
}
