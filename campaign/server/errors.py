from campaign.core.refusals import Refusal


class ServerError(Refusal):
    """A failure that the host can put right. Its message gives the cause in one line."""


def gist(output: str) -> str:
    """The line of a Postgres program's output that names the cause of its failure."""
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    causes = [
        line for line in lines if any(word in line for word in ("FATAL:", "ERROR:", "error:"))
    ]
    return (causes or lines or ["it gave no reason"])[0]
