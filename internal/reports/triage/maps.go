package triage

import (
	"bytes"
	"encoding/base64"
	"errors"
	"html/template"
	"image"
	"image/png"
	"slices"
)

// The maps of a page are bounded: four levels of 8192×2048 pixels, or 256 small ones.
const (
	maxMapPixels = 4 * 8192 * 2048
	minMapPixels = maxMapPixels / 256
)

// The usual size of a group's picture, the room that it leaves around what it must show, and how far it may zoom out for that.
const pictureWidth, pictureHeight, pictureMargin, maxZoom = 256, 144, 24, 2

// Picture is an area of a level. The page holds each picture once, however often it shows a part of it.
type Picture struct {
	ID   string
	Area image.Rectangle
	Data template.URL
}

func newPicture(of image.Image, corner image.Point) (*Picture, error) {
	var data bytes.Buffer
	err := png.Encode(&data, of)
	return &Picture{Area: of.Bounds().Add(corner), Data: template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(data.Bytes()))}, err
}

// drawLevels draws the first levels, for as long as the page has room.
func (s *Summary[S, W]) drawLevels(levels []*Version) error {
	const atOnce = 2 // The largest map takes 64 MB.
	pixels := 0
	for next := range slices.Chunk(levels, atOnce) {
		if s.levels.Draw == nil || pixels >= maxMapPixels {
			break
		}
		errs := make([]error, len(next))
		onAllCores(len(next), func(i int) { next[i].picture, errs[i] = s.drawLevel(next[i]) })
		if err := errors.Join(errs...); err != nil {
			return err
		}
		for _, v := range next {
			if v.picture != nil {
				pixels += max(minMapPixels, v.picture.Area.Dx()*v.picture.Area.Dy())
			}
		}
	}
	return nil
}

// drawLevel returns no picture if the drawing panics, since that may be the very crash that is being reported.
func (s *Summary[S, W]) drawLevel(v *Version) (*Picture, error) {
	defer func() { _ = recover() }()
	whole, err := s.levels.Draw(s.setups[v])
	if err != nil {
		return nil, err
	}
	return newPicture(whole, image.Point{})
}

// drawEnd draws a death with the hazards where they then were. It returns nil if it cannot, and the level's map stands in.
func (s *Summary[S, W]) drawEnd(c coached[W]) *Picture {
	defer func() { _ = recover() }()
	if s.levels.DrawPart == nil || c.member.version.picture == nil {
		return nil
	}
	area := areaAround(c.member, c.Path)
	picture, err := newPicture(s.levels.DrawPart(c.end, area), area.Min)
	if err != nil {
		return nil
	}
	return picture
}

// areaAround returns what a group's picture shows: where an attempt ends, and as much as fits of its approach and of the way past.
func areaAround(m *Member, wayPast path) image.Rectangle {
	const approach = 64 // pixels
	end := m.path.end()
	shown := pixelAt(end)
	include := func(point image.Point) {
		if grown := shown.Union(pixelAt(point)); widthFor(grown) <= maxZoom*pictureWidth {
			shown = grown
		}
	}
	for _, point := range slices.Backward(m.path) {
		if !point.In(pixelAt(end).Inset(-approach)) {
			break
		}
		include(point)
	}
	for _, point := range wayPast {
		include(point)
	}
	width := widthFor(shown)
	return atLeast(shown, image.Pt(width, width*pictureHeight/pictureWidth), m.version.picture.Area)
}

// widthFor returns the width of a picture of the usual shape that has room for r.
func widthFor(r image.Rectangle) int {
	r = r.Inset(-pictureMargin)
	return max(pictureWidth, r.Dx(), r.Dy()*pictureWidth/pictureHeight)
}

// atLeast grows r to a size about its middle, and then moves it into the level as far as it fits.
func atLeast(r image.Rectangle, size image.Point, level image.Rectangle) image.Rectangle {
	fit := func(from, to, least, limit int) (int, int) {
		length := max(to-from, least)
		from = max(0, min((from+to-length)/2, limit-length))
		if length > limit {
			from = (limit - length) / 2
		}
		return from, from + length
	}
	r.Min.X, r.Max.X = fit(r.Min.X, r.Max.X, size.X, level.Dx())
	r.Min.Y, r.Max.Y = fit(r.Min.Y, r.Max.Y, size.Y, level.Dy())
	return r
}
