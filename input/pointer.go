package input

import (
	"image"
	"strconv"
	"strings"
)

// Pointer is an index into [Actions.Pointers]. A pointer is the mouse or a finger: it
// has a position, and is down or not. When a finger lifts, its pointer stays where it was.
type Pointer uint8

// maxPointers is what fits in a frame of 24 bytes. A larger frame slows every game down.
const maxPointers = 3

// A pointer's 32 bits are x, then y, then whether it is down.
const (
	positionBits = 15
	maxPosition  = 1<<positionBits - 1
	downBit      = 1 << (2 * positionBits)
)

// At returns where p is, in pixels of the game's screen.
func (f Frame) At(p Pointer) image.Point {
	bits := f.pointer(p)
	return image.Pt(int(bits&maxPosition), int(bits>>positionBits&maxPosition))
}

// Down reports whether p is a finger on the screen, or the mouse with its left button down.
func (f Frame) Down(p Pointer) bool { return f.pointer(p)&downBit != 0 }

// WithPointer returns f with p moved, and down or up. Its x and y are limited to the range 0 to 32767.
func (f Frame) WithPointer(p Pointer, at image.Point, down bool) Frame {
	bits := uint32(max(0, min(maxPosition, at.X)) | max(0, min(maxPosition, at.Y))<<positionBits)
	if down {
		bits |= downBit
	}
	if p == 0 {
		f.firstPointer = bits
		return f
	}
	shift := 32 * uint(p-1)
	f.morePointers = f.morePointers&^(0xffffffff<<shift) | uint64(bits)<<shift
	return f
}

func (f Frame) pointer(p Pointer) uint32 {
	if p == 0 {
		return f.firstPointer
	}
	return uint32(f.morePointers >> (32 * uint(p-1)))
}

func appendPointer(text []byte, f Frame, p Pointer) []byte {
	text = strconv.AppendInt(text, int64(f.At(p).X), 10)
	text = strconv.AppendInt(append(text, ','), int64(f.At(p).Y), 10)
	if f.Down(p) {
		text = append(text, '!')
	}
	return text
}

// parsePointer returns f with p set from text, such as "120,45!".
func parsePointer(text string, f Frame, p Pointer) (Frame, bool) {
	position, down := strings.CutSuffix(text, "!")
	textX, textY, _ := strings.Cut(position, ",")
	x, errX := strconv.ParseUint(textX, 10, positionBits)
	y, errY := strconv.ParseUint(textY, 10, positionBits)
	return f.WithPointer(p, image.Pt(int(x), int(y)), down), errX == nil && errY == nil
}
