package goldenlog_test

import (
	"testing"
	"testing/fstest"

	"github.com/manaproof/manaproof/scenario/goldenlog"
)

// FuzzReview takes any two files as a golden log and the log made now.
func FuzzReview(f *testing.F) {
	f.Add("v1\nTurn 3\n  Ann's \"A\" #1 deals 2 damage to Ben\n  Ben adds {R}\n", "v1\r\nTurn 3\r\n  Ann's \"A\" #1 deals 3 damage to Ben \r\nTurn 4\r\n")
	f.Fuzz(func(t *testing.T, stored, made string) {
		files := fstest.MapFS{"old": {Data: []byte(stored)}, "new": {Data: []byte(made)}}
		file := goldenlog.File{Path: "old", FS: files, Name: "old"}
		old, errOld := file.Read()
		now, errNow := goldenlog.File{Path: "new", FS: files, Name: "new"}.Read()
		if errOld != nil || errNow != nil {
			return
		}
		if err := file.Check(now); err == nil != (old == now) {
			t.Fatalf("checking %q against %q gives %v", now, old, err)
		}
		if old == now {
			return
		}
		d := &goldenlog.Difference{File: file, Status: goldenlog.Changed, Old: old, New: now}
		review := goldenlog.NewReview(1, []*goldenlog.Difference{d})
		if d.Resolved() {
			t.Fatal("it is resolved before anything is accepted")
		}
		for _, change := range review.Changes {
			change.Accept()
		}
		if !d.Resolved() {
			t.Errorf("accepting every change to %q does not give %q", old, now)
		}
	})
}
