"""The working of whichever algorithm made a run."""

from ..runs.agglomerative import AgglomerativeRun
from ..runs.kmeans import KMeansRun
from ..runs.nearest_neighbour import NearestNeighbourRun
from .agglomerative import AgglomerativeWorking
from .base import AnyRun, Working
from .kmeans import KMeansWorking
from .nearest_neighbour import NearestNeighbourWorking

WORKINGS: dict[type[AnyRun], type[Working]] = {
    KMeansRun: KMeansWorking,
    NearestNeighbourRun: NearestNeighbourWorking,
    AgglomerativeRun: AgglomerativeWorking,
}


def working_of(run: AnyRun, decimals: int | None = None, full: bool = False) -> Working:
    return WORKINGS[type(run)](run, decimals, full)
