package main

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The answers to a question of yes or no.
const (
	yes = "Yes"
	no  = "No"
)

// An entry is one answer, or one object of an answer that joins several.
type entry struct {
	text   string
	joined bool  // it belongs with the one before
	share  int32 // of a divided amount
}

type queue int

const (
	aimed queue = iota // the targets written in the cast or activation at hand
	targets
	choices
	modes
)

// queues is what a player has still to say. It is a value: taking an entry leaves other copies as they were.
type queues [modes + 1][]entry

var modePrefix = regexp.MustCompile(`^mode=\d`)

func entriesOf(written string, share int32) (list []entry) {
	for i, part := range strings.Split(written, "^") {
		if n, ok := amountOf(part); ok && len(list) > 0 {
			list[len(list)-1].share = n
		} else if part != "" {
			list = append(list, entry{text: modePrefix.ReplaceAllString(part, ""), joined: i > 0, share: share})
		}
	}
	return list
}

func amountOf(answer string) (int32, bool) {
	n, err := strconv.ParseInt(strings.TrimPrefix(answer, "X="), 10, 32)
	return int32(n), err == nil
}

func isAmount(answer string) bool {
	_, ok := amountOf(answer)
	return ok
}

func isSkip(answer string) bool { return strings.HasSuffix(answer, "_skip]") }

func (q queues) without(in queue, at int) queues {
	q[in] = slices.Concat(q[in][:at], q[in][at+1:])
	return q
}

// front is the first answer of a queue that says more than "no more", and what is left after it.
func (q queues) front(in queue) (string, queues) {
	at := slices.IndexFunc(q[in], func(e entry) bool { return !isSkip(e.text) })
	if at < 0 {
		return "", q
	}
	answer := q[in][at].text
	q[in] = q[in][at+1:]
	return answer, q
}

// skip takes a "no more" off the front of a queue.
func (q queues) skip(in queue) (queues, bool) {
	if len(q[in]) > 0 && isSkip(q[in][0].text) {
		return q.without(in, 0), true
	}
	return q, false
}

// skipAny takes a "no more" off the front of any queue of objects.
func (q queues) skipAny() (queues, bool) {
	for _, in := range []queue{aimed, targets, choices} {
		if rest, ok := q.skip(in); ok {
			return rest, true
		}
	}
	return q, false
}

// abandon takes off the choices that give up an action before it is paid for.
func (q queues) abandon() (_ queues, ok bool) {
	for _, word := range []string{"[mana_cancel]", "[skip_failed_command]"} {
		for front, rest := q.front(choices); front == word; front, rest = q.front(choices) {
			q, ok = rest, true
		}
	}
	return q, ok
}

func (q queues) size() int { return len(q[aimed]) + len(q[targets]) + len(q[choices]) + len(q[modes]) }
