"""A real kernel, which is sent what JupyterLab sends."""

from textwrap import dedent
from typing import NamedTuple

import pytest
from jupyter_client.manager import start_new_kernel

PATIENCE = 120


class Result(NamedTuple):
    text: str
    error: str
    label: str
    prompts: list[str]
    pages: list[str]


class Notebook:
    def __init__(self, manager, client, folder):
        self.manager, self.client, self.folder = manager, client, folder

    def run(self, code, cell_id=None, interrupt_at=None, typing=()):
        """Run a cell. The kernel is interrupted once it has printed `interrupt_at` on a line.

        `typing` answers its prompts. None is the stop button. Without it, nobody can be asked.
        """
        content = {"code": dedent(code).strip(), "silent": False, "stop_on_error": False}
        content["allow_stdin"] = bool(typing)
        request = self.client.session.msg("execute_request", content)
        request["metadata"] = {"cellId": cell_id} if cell_id else {}
        self.client.shell_channel.send(request)
        prompts, pages = [self.answer(typed) for typed in typing], []
        text = error = label = ""
        while True:
            message = self.client.get_iopub_msg(timeout=PATIENCE)
            kind, content = message["msg_type"], message["content"]
            if message["parent_header"].get("msg_id") != request["msg_id"]:
                continue
            if kind == "execute_input":
                label = f"In[{content['execution_count']}]"
            elif kind == "stream":
                text += content["text"]
                if interrupt_at in text.splitlines():
                    self.manager.interrupt_kernel()
                    interrupt_at = None
            elif kind == "display_data":
                pages.append(content["data"]["text/html"])
            elif kind == "error":
                error = "\n".join(content["traceback"])
            elif content.get("execution_state") == "idle":
                return Result(text.strip(), error, label, prompts, pages)

    def answer(self, typed):
        prompt = self.client.get_stdin_msg(timeout=PATIENCE)["content"]["prompt"]
        if typed is None:
            self.manager.interrupt_kernel()
        else:
            self.client.input(typed)
        return prompt

    def prolog(self, source, options="", **how):
        return self.run(f"%%prolog {options}\n{dedent(source).strip()}", **how)

    def answers(self, query):
        """What one query prints, after its echo."""
        result = self.prolog(f"?- {query}.")
        assert not result.error
        return result.text.removeprefix(f"?- {query}.\n")


@pytest.fixture(scope="package")
def kernel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kernel")
    manager, client = start_new_kernel(startup_timeout=PATIENCE, cwd=folder)
    notebook = Notebook(manager, client, folder)
    assert not notebook.run("%load_ext pysearch").error
    yield notebook
    client.stop_channels()
    manager.shutdown_kernel(now=True)


@pytest.fixture
def nb(kernel):
    kernel.run("%prolog --reset")
    return kernel
