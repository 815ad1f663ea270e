package target

import (
	"encoding/binary"
	"net"
	"testing"
	"time"
)

func TestRetroArch(t *testing.T) {
	pad, err := net.ListenPacket("udp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer pad.Close()
	tr := newTrial(t, targetAt(t, "retroarch://"+pad.LocalAddr().String(), Settings{}))
	tr.text, tr.keys.Hold = "B", new(time.Millisecond)
	tr.wantSent(t)

	const right, a = 7, 8
	for i, want := range [][5]int32{{0, 1, 0, right, 1}, {0, 1, 0, right, 0}, {0, 1, 0, a, 1}, {0, 1, 0, a, 0}} {
		packet := make([]byte, 64)
		n, _, err := pad.ReadFrom(packet)
		if err != nil {
			t.Fatal(err)
		}
		var got [5]int32
		if _, err := binary.Decode(packet, binary.LittleEndian, &got); err != nil || n != 20 || got != want {
			t.Fatalf("packet %d is % x, %v; want %v", i, packet[:n], err, want)
		}
	}

	pad.Close()
	tr.keys.Hold = nil
	_, err = tr.send(t.Context())
	wantStopped(t, err, 0, false, "Network RetroPad")
}
