"""Names for the kinds of array in use."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
# Whole numbers held exactly: as float64 while they fit, otherwise as Python ints.
Whole = NDArray[Any]
