//! The front layer for Python. `pourpath/_native.pyi` has the types of all that is exported here,
//! and the package around it is the public interface.

mod board;
mod budget;
mod job;
mod options;
mod pour;
mod proof;
mod puzzle;
mod report;
mod sheet;
mod speech;

#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::board::Board;
    #[pymodule_export]
    use crate::budget::Budget;
    #[pymodule_export]
    use crate::pour::Vessels;
    #[pymodule_export]
    use crate::proof::verify;
    #[pymodule_export]
    use crate::puzzle::Puzzle;
    #[pymodule_export]
    use crate::report::Report;
    #[pymodule_export]
    use crate::sheet::Sheet;

    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "Python names it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(_module: &Bound<'_, PyModule>) -> PyResult<()> {
        pourpath::front::options::supply(crate::options::name);
        Ok(())
    }
}
