package profile_test

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/base/storage"
)

// open returns the settings in a file that holds text, and any warning.
func open(t *testing.T, text []byte) (s profile.Settings, warning error) {
	t.Helper()
	folder := &storage.Memory{}
	if err := folder.Write("settings.json", text); err != nil {
		t.Fatal(err)
	}
	store := profile.OpenSettings(folder, &background.Queue{}, func(_ string, err error) { warning = err }, func(*profile.Settings) {})
	return *store.Current, warning
}

func TestTheSettingsOfRelease1OpenWhole(t *testing.T) {
	text, err := os.ReadFile("testdata/settings-1.json")
	if err != nil {
		t.Fatal(err)
	}
	want := profile.Settings{
		Format: 1, Music: 30, Effects: 40, Speed: 80, DeadZone: 15, FullScreen: true, DeathReplay: profile.OnRequest,
		Bindings: device.Bindings{"jump": {Keys: []ebiten.Key{ebiten.KeyC}, Pad: []device.Control{device.RightTrigger}}},
	}
	if got, warning := open(t, text); !reflect.DeepEqual(got, want) || warning != nil {
		t.Errorf("the settings are %+v, %v", got, warning)
	}
}

func TestABadSettingIsNamedAndTheDefaultsApply(t *testing.T) {
	for keys, want := range map[string]string{
		`"speed": 0`:              "speed: 0 is outside the range 50 to 100",
		`"music": "loud"`:         "music: expected a whole number",
		`"death_replay": "never"`: `death_replay: "never" is not`,
		`"bindings": {"jump": {"keys": ["NoSuchKey"]}}`: "NoSuchKey",
	} {
		got, warning := open(t, []byte(`{"format": 1, "effects": 10, `+keys+`}`))
		if warning == nil || !strings.Contains(warning.Error(), want) || got.Effects != 80 || got.Speed != 100 {
			t.Errorf("%s: got %+v, %v", keys, got, warning)
		}
	}
}
