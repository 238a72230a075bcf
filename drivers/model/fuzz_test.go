package model

import (
	"strconv"
	"testing"
)

func FuzzLabelIn(f *testing.F) {
	f.Add("Here:\n```json\n{\"option\": 2}\n```", uint8(3))
	f.Add(" \"1\".", uint8(0))
	f.Fuzz(func(t *testing.T, chatter string, option uint8) {
		if label := labelIn(chatter); len(label) > len(chatter) {
			t.Errorf("%q is read as %q", chatter, label)
		}
		if want := strconv.Itoa(int(option)); labelIn(chatter+`{"option": `+want+"}") != want {
			t.Errorf("an answer after %q is lost", chatter)
		}
	})
}
