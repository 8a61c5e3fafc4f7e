(* Variances and covariance matrices. A vector is a function of its index, and a matrix of two. *)
Require Import Reals List Lra Sums Shipped Likelihood.
Open Scope R_scope.

(* A bump on x with variance h² has mean square h² + (x - c)² about any c. Average that over the bumps. *)
Theorem kernels_add_their_variance : forall xs h, xs <> nil ->
  mean (map (fun x => h ^ 2 + (x - mean xs) ^ 2) xs) = variance xs + h ^ 2.
Proof.
  intros xs h H. pose proof (length_positive _ H). unfold mean at 1.
  rewrite sum_map, map_length, sum_plus, sum_const, (squares_about _ _ H). field. lra.
Qed.

Section Cholesky.
Definition symmetric (M : nat -> nat -> R) := forall i j, M i j = M j i.
Definition column (M : nat -> nat -> R) p i := M i p / sqrt (M p p).
Definition unexplained M p i j := M i j - column M p i * column M p j.

(* The columns of L, with the pivots taken in the given order. `accepted` is the check that the library makes. *)
Fixpoint columns order M := match order with nil => nil | p :: rest => column M p :: columns rest (unexplained M p) end.
Fixpoint accepted order M := match order with nil => True | p :: rest => 0 < M p p /\ accepted rest (unexplained M p) end.

Lemma stays_symmetric M p : symmetric M -> symmetric (unexplained M p).
Proof. intros S i j. unfold unexplained. rewrite (S i j). ring. Qed.

Lemma the_pivot_is_explained M p j : symmetric M -> 0 < M p p -> unexplained M p p j = 0.
Proof.
  intros S H. unfold unexplained, column. pose proof (sqrt_lt_R0 _ H).
  rewrite (S j p), <- (sqrt_sqrt (M p p)) at 1 by lra. field. lra.
Qed.

(* Once a row is explained, every later column is 0 there. So L is triangular. *)
Lemma triangular order p : forall M, (forall j, M p j = 0) -> forall l, In l (columns order M) -> l p = 0.
Proof.
  induction order; simpl; intros M Z l H; [tauto |].
  assert (E : column M a p = 0) by (unfold column, Rdiv; rewrite Z; ring).
  destruct H as [<- | H]; [exact E | apply (IHorder (unexplained M a)); [| exact H]].
  intros j. unfold unexplained. rewrite Z, E. ring.
Qed.

Theorem cholesky_reconstructs : forall order M i j, symmetric M -> accepted order M -> In i order ->
  sum (fun l => l i * l j) (columns order M) = M i j.
Proof.
  induction order as [| p rest IH]; simpl; intros M i j S A H; [tauto |]. destruct A as [pivot A], H as [<- | H].
  - pose proof (fun j => the_pivot_is_explained M p j S pivot) as Z.
    rewrite (sum_ext _ (fun _ => 0)), sum_const by (intros l L; rewrite (triangular _ _ _ Z _ L); ring).
    specialize (Z j). unfold unexplained in Z. lra.
  - rewrite IH by auto using stays_symmetric. unfold unexplained. ring.
Qed.
End Cholesky.

Section Axes.
Context (d : nat) (M axis : nat -> nat -> R) (eigenvalue : nat -> R).
Let all := seq 0 d.
Let dot u w := sum (fun i => u i * w i) all.
Let along c i := sum (fun j => c j * axis j i) all. (* The direction with coordinates c on the axes. *)
Hypothesis orthonormal : forall j k, In j all -> In k all -> dot (axis j) (axis k) = holds (Nat.eq_dec j k).
Hypothesis eigen : forall i j, In i all -> In j all -> dot (M i) (axis j) = eigenvalue j * axis j i.

Lemma picks (f : nat -> R) k l : NoDup l -> In k l -> sum (fun j => f j * holds (Nat.eq_dec k j)) l = f k.
Proof.
  induction 1 as [| a l fresh]; simpl; [tauto |]. intros [-> | K]; destruct Nat.eq_dec; subst; try contradiction; simpl.
  - rewrite (sum_ext _ (fun _ => 0)), sum_const by (intros; destruct Nat.eq_dec; subst; simpl; [tauto | ring]). ring.
  - rewrite IHNoDup by assumption. ring.
Qed.

Lemma dot_along u c : dot u (along c) = sum (fun j => c j * dot u (axis j)) all.
Proof.
  unfold dot, along. rewrite (sum_ext _ (fun i => sum (fun j => u i * (c j * axis j i)) all)), sum_swap
    by (intros; symmetry; apply sum_scale).
  apply sum_ext. intros. rewrite <- sum_scale. apply sum_ext. intros. ring.
Qed.

Lemma dot_in_coordinates b c : dot (along b) (along c) = sum (fun j => c j * b j) all.
Proof.
  rewrite dot_along. apply sum_ext. intros j J. f_equal.
  transitivity (dot (axis j) (along b)); [apply sum_ext; intros; ring |].
  rewrite dot_along, <- (picks b j all) by (try apply seq_NoDup; assumption).
  apply sum_ext. intros. rewrite orthonormal; auto.
Qed.

Theorem no_direction_beats_the_longest_axis : forall c top, (forall j, In j all -> eigenvalue j <= top) ->
  dot (along c) (along c) = 1 -> dot (along c) (fun i => dot (M i) (along c)) <= top.
Proof.
  intros c top largest unit.
  replace (dot _ _) with (dot (along c) (along (fun j => eigenvalue j * c j))).
  - rewrite <- (Rmult_1_r top), <- unit, !dot_in_coordinates, <- sum_scale. apply sum_le.
    intros j J. specialize (largest j J). nra.
  - apply sum_ext. intros i I. f_equal. rewrite dot_along. apply sum_ext. intros. rewrite eigen by assumption. ring.
Qed.
End Axes.
