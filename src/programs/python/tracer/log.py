"""Sends events as JSON text, and enforces the limits on lines and output."""
import json
from _json import encode_basestring_ascii as quote
from sys import _getframe
from time import monotonic

FILE_NAME = 'main.py'
SECONDS_PER_CHUNK = 0.02


class Halt(BaseException):
    """Unwinds a program that has been stopped. If it is caught, the next line raises it again."""


class Log:
    def __init__(self, send, lines, output_bytes):
        """`send` takes a chunk, and returns true once the interpreter has been refused memory."""
        self.send = send
        self.lines_left = lines
        self.lines_at_halt = 0
        self.bytes_left = output_bytes
        self.events = []
        self.emit = self.events.append
        self.ending = None
        self.due = 0
        self.printed_at = None
        self.is_recording = False

    def count_line(self):
        self.lines_left -= 1
        if self.lines_left < 0:
            self.halt(kind='limit', limit='lines')
        if monotonic() > self.due:
            self.flush()
        return True

    def print(self, data):
        allowed = data[: self.bytes_left]
        self.bytes_left -= len(allowed)
        if allowed and self.is_recording:
            text = quote(allowed.decode('utf-8', 'ignore'))
            last = self.events[-1] if self.events else ''
            # One `print` writes each argument and separator by itself.
            if last.startswith('["print"') and len(last) < 1000 and self.printed_at == self.lines_left:
                self.events[-1] = f'{last[:-2]}{text[1:]}]'
            else:
                self.emit(f'["print",{text}]')
            self.printed_at = self.lines_left
        if len(allowed) < len(data):
            self.halt(kind='limit', limit='output')

    def flush(self):
        is_out_of_memory = self.ending is None and self.send(f'{{"events":[{",".join(self.events)}]}}')
        self.events.clear()
        self.due = monotonic() + SECONDS_PER_CHUNK
        if is_out_of_memory:
            self.ending = {'kind': 'limit', 'limit': 'memory', 'line': running_line()}
            self.halt()

    def halt(self, **ending):
        """Stops the program. Only the first ending counts, and no later event is sent."""
        if self.ending is None:
            self.lines_at_halt = self.lines_left
        self.lines_left = 0
        if self.ending is None:
            self.flush()
            self.ending = {**ending, 'line': running_line()}
        raise Halt

    def resume(self):
        """Undoes `halt`, once the program has unwound."""
        self.ending, self.lines_left = None, self.lines_at_halt

    def close(self, ending):
        events = '' if self.ending else ','.join(self.events)
        self.ending = self.ending or ending
        self.lines_left = 0
        self.send(f'{{"events":[{events}],"ending":{json.dumps(self.ending)}}}')


def running_line():
    frame = _getframe()
    while frame and frame.f_code.co_filename != FILE_NAME:
        frame = frame.f_back
    return frame and frame.f_lineno
